"use client";

import type { ReactNode } from "react";
import { Loading } from "@/components/ui/states";
import { useHydrated } from "@/components/ui/use-hydrated";
import { isLargeCard } from "@/engine/card/card-size";
import { rememberLast } from "./remember-last";

const isLarge = rememberLast(isLargeCard);

/** Leaves a large card to the browser, since drawing it on the server would hold up everyone else. */
export function OnCard({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return useHydrated() || !isLarge(text) ? children : <Loading />;
}
