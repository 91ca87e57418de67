"use client";

import type { ReactNode } from "react";
import { isLargeCard } from "@/engine/card/card-size";
import { rememberLast } from "@/ui/kit/remember-last";
import { Loading } from "@/ui/kit/states";
import { useHydrated } from "@/ui/kit/use-hydrated";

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
