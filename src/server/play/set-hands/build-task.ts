import { randomFrom } from "@/engine/random/random";
import type { Result } from "@/engine/result";
import { buildHand, type BuiltHand } from "@/engine/teaching/set-hands/build";
import type { HandRequest } from "@/engine/teaching/set-hands/request";
import { workerCards } from "@/server/platform/worker/worker-cards";

declare module "@/server/platform/worker/worker" {
  interface Tasks {
    buildSetHand: typeof buildSetHand;
  }
}

type BuildRequest = { cardText: string; request: HandRequest; seed: string };

export function buildSetHand({ cardText, request, seed }: BuildRequest): Result<BuiltHand, string> {
  return buildHand(workerCards.memo(cardText), request, randomFrom(seed));
}
