import { setTimeout as delay } from "node:timers/promises";
import { MINUTE, SECOND } from "@/server/platform/clock";

const FIRST_PAUSE = 25;
const LONGEST_PAUSE = 2 * SECOND;
const TIMEOUT = 5 * MINUTE;

/** Reads until the answer is final, or time runs out, and gives the last answer. */
export async function readUntil<Answer>(
  read: () => Promise<Answer>,
  isFinal: (answer: Answer) => boolean,
  signal?: AbortSignal,
): Promise<Answer> {
  const giveUpAt = performance.now() + TIMEOUT;
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    const answer = await read();
    if (isFinal(answer) || performance.now() > giveUpAt) return answer;
    await delay(pause, null, { signal });
  }
}
