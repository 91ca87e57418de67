import type { Card } from "@/engine/card/card";
import type { Move } from "@/engine/game/move";
import type { Verdict } from "@/engine/judgment/choice";
import { blendIn, hindsightAt, makeAmends, type Ending } from "./hindsight";
import { learnOutlook } from "./learn-outlook";
import type { Twin } from "./twin";

/** The λ of TD(λ): how much of a lesson comes from beyond her next estimate. */
const TRACE = 0.7;
/** In stakes. What follows an experiment that gave up more than this says little of what came before. */
const EXPERIMENT = 0.3;

export interface Decision {
  readonly best: Verdict;
  readonly chosen: Verdict;
  twin: Twin | null;
  /** As a chance, the luck that she had between this decision and her next. */
  luck: number;
}

/** Goes back through one seat's decisions, moving each estimate toward those that followed it. */
export function learnFromHand(card: Card, decisions: readonly Decision[], ending: Ending): void {
  const hindsight = hindsightAt(card, ending);
  let threwWinner = ending.result.winner !== null && ending.result.from === ending.seat;
  for (const { best, chosen, twin, luck } of decisions.toReversed()) {
    const { outlook, move } = chosen;
    if (!outlook) continue;
    hindsight.chance -= luck;
    hindsight.won -= luck * outlook.prize;
    hindsight.paid += luck * outlook.loss;

    if (!leadsOn(move) && !threwWinner) learnOutlook(outlook, hindsight, twin);
    threwWinner = false;
    if (move.do === "vote") continue;
    makeAmends(hindsight, best, chosen);
    if (best.points - chosen.points > EXPERIMENT) blendIn(hindsight, best, 1);
    else if (!leadsOn(move)) blendIn(hindsight, best, 1 - TRACE);
  }
}

/** Such a move is judged by the pass or discard that follows, which is a decision of its own. */
export function leadsOn(move: Move): boolean {
  return move.do === "vote" || move.do === "call" || move.do === "exchange";
}
