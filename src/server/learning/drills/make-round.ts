import { QUESTIONS_IN_A_ROUND } from "@/engine/teaching/drills/catalog";
import type { Worker } from "@/server/platform/worker/worker";
import type { MadeQuestion, RoundOrder } from "./question-tasks";

/** A question at a time, so that other people's tasks get their turns in between. */
export async function makeRound(
  worker: Worker,
  personId: string,
  order: RoundOrder,
): Promise<MadeQuestion[]> {
  const round: MadeQuestion[] = [];
  while (round.length < QUESTIONS_IN_A_ROUND) {
    const asked = round.map(({ drill }) => drill.question);
    round.push(await worker.runFor(personId, "drillQuestion", { ...order, asked }));
  }
  return round;
}
