import { sampleTurn, type SampleTurn } from "@/engine/coach/sample-turn";
import { workerCards } from "@/server/platform/worker/worker-cards";

declare module "@/server/platform/worker/worker" {
  interface Tasks {
    sampleTurnOn: typeof sampleTurnOn;
  }
}

export function sampleTurnOn(cardText: string): SampleTurn {
  return sampleTurn(workerCards.memo(cardText));
}
