"use client";

import { useState, type ReactNode } from "react";
import { choiceTitle, priceOf, type PlanChoice, type Prices } from "@/components/billing/plans";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";
import { LocalDate } from "@/components/ui/local-date";
import { dollars } from "@/components/ui/money";
import { ProblemNotice } from "@/components/ui/notice";
import { useTRPCClient } from "../api";
import { useAction } from "../use-action";

type Preview = { dueCents: number; endsAt: string; pricedAt: string };

/** Nothing is charged until she has seen the amount. */
export function Upgrade({ choice, prices }: { choice: PlanChoice; prices: Prices }): ReactNode {
  const { billing } = useTRPCClient();
  const [preview, setPreview] = useState<Preview | null>(null);
  const ask = useAction(() => billing.previewUpgrade.mutate(choice), setPreview);
  const change = useAction(
    ({ pricedAt, dueCents }: Preview) => billing.upgrade.mutate({ ...choice, pricedAt, dueCents }),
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
