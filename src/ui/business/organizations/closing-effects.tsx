import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";
import { counted } from "@/ui/kit/text/wording";

type ClosingEffectsProps = Outputs["organizations"]["closing"] & { isSelling: boolean };

export function ClosingEffects(closing: ClosingEffectsProps): ReactNode {
  const { isSelling, term, waitingNumber, unpaid, runningClasses, members } = closing;
  return (
    <dl className="grid grid-cols-1 gap-4">
      {isSelling && (
        <Effect on="Seats and renewal">
          {term ? (
            <>
              Your year of {counted(term.licenses, "seat")} ends today, and won’t renew. The time
              until <LocalDate iso={term.endsAt} /> isn’t refunded, and neither is any credit. To
              use that time, turn renewal off instead, and close afterward.
            </>
          ) : (
            "No seats are live, and nothing will renew."
          )}
          {waitingNumber !== null && ` Order ${waitingNumber} is withdrawn, and costs you nothing.`}
        </Effect>
      )}
      {unpaid.length > 0 && (
        <Effect on="Unpaid invoices">
          {unpaid.map(({ number, totalCents }) => (
            <p key={number}>
              Invoice {number}, for {dollars(totalCents)}, is still owed.
            </p>
          ))}
        </Effect>
      )}
      <Effect on="Classes">
        {runningClasses > 0
          ? `Every running class ends today, and you have ${runningClasses}.`
          : "No class is running."}{" "}
        Teachers can no longer open the organization’s classes, rosters or notes. Their own classes
        carry on.
      </Effect>
      <Effect on="Members">
        {members > 0 && `You have ${counted(members, "member")}. `}
        Each member keeps her account, sign-in code, lessons, games and progress
        {isSelling && ", on the free plan unless she has another"}. You can no longer look up a lost
        code. We don’t write to members, so please tell them.
      </Effect>
      <Effect on="Staff and records">
        The staff keep their own accounts. Nobody can open the organization’s reports or orders
        again, so download what you need first. Its join code, invitations and directory listing
        stop working.
      </Effect>
    </dl>
  );
}

function Effect({ on, children }: { on: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="font-bold">{on}</dt>
      <dd>{children}</dd>
    </div>
  );
}
