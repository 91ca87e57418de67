"use client";

import { useState, type ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Button } from "@/ui/kit/button";
import { ConfirmDialog } from "@/ui/kit/dialog";
import { ProblemNotice } from "@/ui/kit/notice";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";
import { useTRPCClient } from "@/ui/platform/api";
import { useAction } from "@/ui/platform/use-action";
import { choiceTitle, priceOf, type PlanChoice, type Prices } from "./plans";

type UpgradePrice = Outputs["billing"]["previewUpgrade"];

/** Nothing is charged until the buyer has seen the amount. */
export function Upgrade({ choice, prices }: { choice: PlanChoice; prices: Prices }): ReactNode {
  const { billing } = useTRPCClient();
  const [preview, setPreview] = useState<UpgradePrice | null>(null);
  const ask = useAction(() => billing.previewUpgrade.mutate(choice), setPreview);
  const change = useAction(
    ({ pricedAt, dueCents }: UpgradePrice) =>
      billing.upgrade.mutate({ ...choice, pricedAt, dueCents }),
    () => setPreview(null),
  );
  const title = choiceTitle(choice);

  return (
    <div className="grid grid-cols-1 content-start gap-3 paper-card p-5">
      <p>
        <strong className="block text-lg">{title}</strong> {priceOf(prices, choice)}
      </p>
      <Button
        variant="secondary"
        aria-label={`See the cost of ${title}`}
        busy={ask.busy}
        onClick={() => ask.run()}
      >
        See the cost
      </Button>
      <ProblemNotice problem={ask.problem} />
      {preview && (
        <ConfirmDialog
          title={`Change to ${title}?`}
          confirmLabel={`Pay ${dollars(preview.dueCents)} and change`}
          onConfirm={() => change.run(preview)}
          onClose={() => setPreview(null)}
          busy={change.busy}
          problem={change.problem}
        >
          You pay <strong>{dollars(preview.dueCents)}</strong> today, after we take off what is
          unused of your present plan. It renews on <LocalDate iso={preview.endsAt} />, at{" "}
          {priceOf(prices, choice)} before any discount.
        </ConfirmDialog>
      )}
    </div>
  );
}
