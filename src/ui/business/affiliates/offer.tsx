import type { ReactNode } from "react";
import { Section } from "@/ui/kit/page";
import { dollars } from "@/ui/kit/text/money";
import { CreditRule, type AffiliateTerms } from "./terms";

export function AffiliateOffer({
  terms,
  playerCents,
}: {
  terms: AffiliateTerms;
  playerCents: number;
}): ReactNode {
  const { discountPercent, commissionPercent, pendingDays, minimumPayoutCents } = terms;
  const firstYearCents = Math.round((playerCents * (100 - discountPercent)) / 100);
  const shareOf = (cents: number): string => dollars(Math.round((cents * commissionPercent) / 100));
  const points = [
    {
      title: "A code to say aloud",
      words:
        "Choose a word that a room can remember. Its link and QR code go on your class handouts.",
    },
    {
      title: `${discountPercent}% off for her`,
      words: `Your student’s first year of Player is ${dollars(firstYearCents)} in place of ${dollars(playerCents)}.`,
    },
    {
      title: `${commissionPercent}% for you`,
      words: `You earn ${shareOf(firstYearCents)} that year, and ${shareOf(playerCents)} each year that she renews.`,
    },
  ];
  return (
    <>
      <ul className="grid grid-cols-1 gap-5 md:grid-cols-3">
        {points.map(({ title, words }) => (
          <li key={title} className="grid content-start gap-2 paper-card p-5">
            <h2 className="text-2xl text-felt">{title}</h2>
            <p>{words}</p>
          </li>
        ))}
      </ul>
      <div className="grid grid-cols-1 gap-8 md:grid-cols-2">
        <Section title="Who gets the credit">
          <CreditRule {...terms} />
        </Section>
        <Section title="How you are paid">
          <p>
            Each payment appears in your ledger, and is pending for {pendingDays} days in case of a
            refund. We pay once a month, whenever you have {dollars(minimumPayoutCents)} or more
            approved.
          </p>
          <p>You see every visit, sign-up and cent, but never who bought or how she paid.</p>
        </Section>
      </div>
    </>
  );
}
