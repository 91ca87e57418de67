"use client";

import type { ReactNode } from "react";
import { useHydrated } from "../use-hydrated";

/** In the reader's time zone, which only the browser knows. */
export function LocalDate({ iso, withTime }: { iso: string; withTime?: boolean }): ReactNode {
  const timeZone = useHydrated() ? undefined : "UTC";
  const timeStyle = withTime ? "short" : undefined;
  return (
    <time dateTime={iso} suppressHydrationWarning>
      {new Date(iso).toLocaleString("en-US", { dateStyle: "long", timeStyle, timeZone })}
    </time>
  );
}
