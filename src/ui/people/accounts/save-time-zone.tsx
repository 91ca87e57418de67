"use client";

import { useEffect } from "react";
import { useTRPCClient } from "@/ui/platform/api";

/** Saves this device's time zone, so that letters give the same dates as screens do. */
export function SaveTimeZone({ saved }: { saved: string | null }): null {
  const api = useTRPCClient();
  useEffect(() => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    // If it fails, the next page load tries again.
    if (timeZone !== saved) api.accounts.update.mutate({ timeZone }).catch(() => undefined);
  }, [api, saved]);
  return null;
}
