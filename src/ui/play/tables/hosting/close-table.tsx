"use client";

import type { ReactNode } from "react";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

const WORDING = {
  solo: {
    children: "Put away",
    question: "Put this game away?",
    consequence: "It leaves your list, and you won’t be able to finish it.",
    confirmLabel: "Put it away",
  },
  hosted: {
    children: "Close the table",
    question: "Close this table?",
    consequence:
      "Any game under way stops for everyone, and the invitation stops working. Finished games are kept.",
    confirmLabel: "Close it",
  },
};

type CloseTableProps = { tableId: string; kind: keyof typeof WORDING };

export function CloseTable({ tableId, kind }: CloseTableProps): ReactNode {
  const api = useTRPCClient();
  return (
    <ConfirmedActionButton
      {...WORDING[kind]}
      perform={() => api.hosting.close.mutate({ tableId })}
    />
  );
}
