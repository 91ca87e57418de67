import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";

type FairDealProps = Pick<NonNullable<Outputs["tables"]["get"]["game"]>, "seedHash" | "seed">;

export function FairDeal({ seedHash, seed }: FairDealProps): ReactNode {
  return (
    <details>
      <summary className="min-h-target content-center font-bold">Is the deal fair?</summary>
      {seedHash ? (
        <div className="grid gap-2 text-ink-soft">
          <p>
            The whole wall is shuffled from one secret number before play begins, and bots see only
            their own tiles. This is that number’s fingerprint (SHA-256):
          </p>
          <code className="break-all">{seedHash}</code>
          <p>{seed ? "The number itself was:" : "The number is shown here when the game ends."}</p>
          <code className="break-all">{seed}</code>
        </div>
      ) : (
        <p className="text-ink-soft">
          This deal was arranged, not shuffled. The bots still see only their own tiles.
        </p>
      )}
    </details>
  );
}
