import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { dollars } from "@/ui/kit/text/money";

type PriceTier = Outputs["orders"]["offer"]["tiers"][number];

export function LicensePrices({ tiers }: { tiers: readonly PriceTier[] }): ReactNode {
  return (
    <dl className="divide-y divide-rule paper-card">
      {tiers.map(({ from, cents }, index) => {
        const next = tiers[index + 1];
        return (
          <div
            key={from}
            className="flex flex-wrap items-baseline justify-between gap-x-4 px-5 py-3"
          >
            <dt>{next ? `${from} to ${next.from - 1} seats` : `${from} or more`}</dt>
            <dd>
              <strong className="font-display text-2xl">{dollars(cents)}</strong> a seat a year
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
