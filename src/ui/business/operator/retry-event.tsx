"use client";

import type { ReactNode } from "react";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

export function RetryEvent({ eventId }: { eventId: string }): ReactNode {
  const { billing } = useTRPCClient();
  return (
    <ActionButton variant="secondary" perform={() => billing.retryEvent.mutate({ eventId })}>
      Try again
    </ActionButton>
  );
}
