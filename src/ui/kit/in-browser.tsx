"use client";

import type { ReactNode } from "react";
import { Loading } from "./states";
import { useHydrated } from "./use-hydrated";

/** For content so large that rendering it would block the server. */
export function InBrowser({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return useHydrated() || !when ? children : <Loading />;
}
