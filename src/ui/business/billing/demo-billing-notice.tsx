import type { ReactNode } from "react";
import { Notice } from "@/ui/kit/notice";

export function DemoBillingNotice(): ReactNode {
  return (
    <Notice>Billing here is a demonstration. No card is asked for, and no money moves.</Notice>
  );
}
