"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

const EVERY_MS = 10_000;

/** Keeps a page that others are changing up to date, while it is in view. */
export function AutoRefresh(): null {
  const router = useRouter();
  const [isRefreshing, startTransition] = useTransition();
  useEffect(() => {
    // With no signal a refresh waits, and more would only queue behind it.
    if (isRefreshing) return;
    const timer = setInterval(() => {
      if (document.hidden || document.querySelector("dialog[open]")) return;
      startTransition(() => router.refresh());
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [router, isRefreshing]);
  return null;
}
