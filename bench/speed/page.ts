/* Runs in the browser, and times questions to the engine's worker from asking to answer. */

import { proxy } from "comlink";
import { EAST } from "@/engine/game/rules";
import type { Position } from "@/engine/record/position";
import type { SeatView } from "@/engine/view/seat-view";
import { askEngine } from "@/ui/play/coach/engine";

/** A hint for a view, or a review of East's play in a game. */
export type CoachRequest = { view: SeatView } | { game: Position };

/** As a coached table does when it opens. In milliseconds. */
export async function timeWarmUp(cardText: string): Promise<number> {
  const start = performance.now();
  await askEngine((engine) => engine.warmUp(cardText));
  return performance.now() - start;
}

/** Milliseconds, in the order asked. */
export async function timeQuestions(
  cardText: string,
  questions: CoachRequest[],
): Promise<number[]> {
  const times: number[] = [];
  for (const question of questions) {
    const start = performance.now();
    await ask(cardText, question);
    times.push(performance.now() - start);
  }
  return times;
}

function ask(cardText: string, question: CoachRequest): Promise<unknown> {
  if ("view" in question) return askEngine((engine) => engine.advise(cardText, question.view));
  const onProgress = proxy(() => undefined);
  return askEngine((engine) => engine.reviewGame(question.game, EAST, onProgress));
}
