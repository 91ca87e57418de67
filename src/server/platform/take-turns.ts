import { setImmediate as afterOthers } from "node:timers/promises";
import type { Steps } from "@/engine/steps";

const LONGEST_TURN_MS = 5;

/** For long work whose outcome is needed on this thread, and so can't go to the worker. */
export async function takeTurns<Outcome>(steps: Steps<Outcome>): Promise<Outcome> {
  let turnBegan = performance.now();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - turnBegan < LONGEST_TURN_MS) continue;
    await afterOthers();
    turnBegan = performance.now();
  }
}

export function mapInTurns<Item, Made>(
  items: Iterable<Item>,
  make: (item: Item) => Made,
): Promise<Made[]> {
  function* mapping(): Steps<Made[]> {
    const made: Made[] = [];
    for (const item of items) {
      made.push(make(item));
      yield;
    }
    return made;
  }
  return takeTurns(mapping());
}
