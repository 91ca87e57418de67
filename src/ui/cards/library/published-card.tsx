import type { ReactNode } from "react";
import { BeginCard } from "@/ui/cards/editor/new-card-button";
import { ButtonLink } from "@/ui/kit/button";
import { Section, SecondaryLink } from "@/ui/kit/page";
import { CopyTerms } from "./copy-terms";

export function PublishedCard({
  slug,
  ownCopy,
}: {
  slug: string;
  ownCopy: string | null;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-8 paper-card p-5 sm:p-7 md:grid-cols-2">
      <Section title="If you own it">
        <p>
          The card is under copyright, so Fourteen has none of its hands, and is not connected with
          its publisher. With your card beside you, type each line as it is printed and tap to color
          it. Your draft saves itself.
        </p>
        <div className="grid justify-items-start gap-3">
          {ownCopy ? (
            <ButtonLink href={`/cards/${ownCopy}`}>Open my copy</ButtonLink>
          ) : (
            <BeginCard copyOf={slug}>Enter my copy</BeginCard>
          )}
          <SecondaryLink href="/cards/house">No card yet? Use our free one</SecondaryLink>
        </div>
      </Section>
      <Section title="Your copy stays yours">
        <CopyTerms />
      </Section>
    </div>
  );
}
