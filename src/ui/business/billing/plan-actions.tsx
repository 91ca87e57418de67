"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { loadFreshPage } from "@/ui/people/accounts/session";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

type PlanActionsProps = Pick<
  NonNullable<Outputs["billing"]["mine"]["subscription"]>,
  "stage" | "isCanceled"
>;

const NOTHING_IS_LOST = "Your games, cards and classes all stay.";

export function PlanActions({ stage, isCanceled }: PlanActionsProps): ReactNode {
  const { billing } = useTRPCClient();
  const isUnpaid = stage === "inGrace" || stage === "lapsed";
  const ending = isUnpaid
    ? "It ends now, and we stop trying to collect the payment."
    : "You keep it to the end of the time that you have paid for, and it won’t renew.";
  return (
    <>
      <ActionButton
        variant={isUnpaid ? "primary" : "secondary"}
        perform={async () => loadFreshPage((await billing.portal.mutate()).url)}
      >
        Update card or address
      </ActionButton>
      {isCanceled && (
        <ActionButton perform={() => billing.resume.mutate()}>Keep my plan</ActionButton>
      )}
      {(!isCanceled || isUnpaid) && (
        <ConfirmedActionButton
          perform={() => billing.cancel.mutate()}
          question="Cancel your plan?"
          consequence={`${ending} ${NOTHING_IS_LOST}`}
          confirmLabel="Yes, cancel it"
        >
          Cancel my plan
        </ConfirmedActionButton>
      )}
    </>
  );
}
