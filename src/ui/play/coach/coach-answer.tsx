"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Advice } from "@/engine/coach/advice";
import { Suggestion } from "./choice-views";
import { CoachFailed } from "./coach-failed";

export function CoachAnswer({ advice }: { advice: UseQueryResult<Advice> }): ReactNode {
  if (advice.isError) {
    return (
      <CoachFailed onRetry={advice.refetch}>The coach couldn’t look at these tiles.</CoachFailed>
    );
  }
  if (!advice.data) return <p className="text-ink-soft">The coach is looking at the tiles…</p>;
  const [best] = advice.data.choices;
  return best ? <Suggestion choice={best} /> : <p>The coach has no advice for this game.</p>;
}
