import { setImmediate as afterOthers } from "node:timers/promises";
import type { Steps } from "@/engine/steps";

const LONGEST_TURN_MS = 5;

/** Work that begins in one round of the event loop shares a turn, however much of it there is. */
let turnEnds: number | undefined;
let lastInLine: Promise<void> = Promise.resolve();

/** For long work whose outcome is needed on this thread, and so can't go to the worker. */
export async function takeTurns<Outcome>(steps: Steps<Outcome>): Promise<Outcome> {
  // Most work is done in one step, and never waits in line.
  let step = steps.next();
  let ends: number | undefined;
  while (!step.done) {
    ends ??= turnEnds ?? beginTurn();
    if (performance.now() >= ends) {
      await nextRound();
      ends = beginTurn();
    }
    step = steps.next();
  }
  return step.value;
}

function beginTurn(): number {
  void afterOthers().then(() => (turnEnds = undefined));
  return (turnEnds = performance.now() + LONGEST_TURN_MS);
}

/** Those who wait are woken one in each round, in the order that they came. */
function nextRound(): Promise<void> {
  lastInLine = lastInLine.then(() => afterOthers());
  return lastInLine;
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
