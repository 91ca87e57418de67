"use client";

import type { ComponentProps, ReactNode } from "react";
import { useHydrated } from "./use-hydrated";

/** A button with no look. One that needs the page's scripts waits for them, so no press is lost. */
export function BareButton({
  type = "button",
  disabled,
  ...rest
}: ComponentProps<"button">): ReactNode {
  const isHydrated = useHydrated();
  const isWaiting = type === "button" && !isHydrated;
  // eslint-disable-next-line no-restricted-syntax -- This is the one that the others use.
  return <button type={type} disabled={disabled || isWaiting} {...rest} />;
}
