"use client";

import type { ReactNode } from "react";
import { isLargeCard } from "@/engine/card/card-size";
import { Loading } from "@/ui/kit/states";
import { useHydrated } from "@/ui/kit/use-hydrated";
import { rememberLast } from "@/ui/platform/remember-last";

const isLarge = rememberLast(isLargeCard);

/** Renders a large card in the browser only, since it would block the server. */
export function DeferLargeCard({
  text,
  children,
}: {
  text: string;
  children: ReactNode;
}): ReactNode {
  return useHydrated() || !isLarge(text) ? children : <Loading />;
}
