import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Notice } from "@/ui/kit/notice";

export type AffiliateTerms = Outputs["affiliates"]["terms"];

export function NoProgram(): ReactNode {
  return (
    <Notice>This school sells nothing, so it has no affiliates. Everything here is open.</Notice>
  );
}

/** Shared by the offer and the terms, so that they agree. */
export function CreditRule({ linkLastsDays }: Pick<AffiliateTerms, "linkLastsDays">): ReactNode {
  return (
    <>
      <p>When someone buys her first plan, the first of these that applies gets the credit:</p>
      <ol className="list-decimal space-y-1 pl-7">
        <li>The code that she types.</li>
        <li>The teacher whose own class she is in, or has finished. The latest class counts.</li>
        <li>The last link that she opened, within {linkLastsDays} days.</li>
      </ol>
      <p>
        The credit stays with that plan for as long as it runs. Your own purchases earn nothing.
      </p>
    </>
  );
}
