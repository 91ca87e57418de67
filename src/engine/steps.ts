/**
 * Long work that can be put down between steps of a few milliseconds. A server takes them in turn
 * with its other work, and anyone else calls `finish`.
 */
export type Steps<Outcome> = Generator<void, Outcome, void>;

/** How many of a card's targets are dealt with in one step. */
export const TARGETS_IN_A_STEP = 500;

export function finish<Outcome>(steps: Steps<Outcome>): Outcome {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
