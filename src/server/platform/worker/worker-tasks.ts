/* The long computations. They run in the worker thread, and so may use the engine and nothing else. */

import type { Month } from "@/engine/card/monthly/month";
import { makeMonthlyCard } from "@/engine/card/monthly/monthly-card";
import { playMore, type Totals } from "@/engine/simulation/hand-statistics/totals";
import { workerCards } from "./worker-cards";

export function monthlyCard(month: Month): string {
  return makeMonthlyCard(month);
}

export function botGames(batch: { cardText: string; soFar: Totals; count: number }): Totals {
  return playMore(workerCards.memo(batch.cardText), batch.soFar, batch.count);
}
