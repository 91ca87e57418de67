"use client";

import type { ReactNode } from "react";
import { Loading } from "./states";
import { useHydrated } from "./use-hydrated";

/** For what is so large that drawing it on the server would hold up everyone else. */
export function InBrowser({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return useHydrated() || !when ? children : <Loading />;
}
