"use client";

import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";
import { useHydrated } from "./use-hydrated";

/** Disabled until the page's scripts arrive, because a press before then would be lost. */
export function ScriptedButton({ disabled, ...button }: ComponentProps<typeof Button>): ReactNode {
  const isHydrated = useHydrated();
  return <Button {...button} disabled={disabled || !isHydrated} />;
}
