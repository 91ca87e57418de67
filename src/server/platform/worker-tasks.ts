/* The long computations. They run in the worker thread, and so may use the engine and nothing else. */

import { playMore, type Totals } from "@/engine/hand-statistics/totals";
import type { Month } from "@/engine/monthly-card/month";
import { makeMonthlyCard } from "@/engine/monthly-card/monthly-card";
import { workerCards } from "./worker-cards";

export function monthlyCard(month: Month): string {
  return makeMonthlyCard(month);
}

export function botGames(batch: { cardText: string; soFar: Totals; count: number }): Totals {
  return playMore(workerCards.memo(batch.cardText), batch.soFar, batch.count);
}
