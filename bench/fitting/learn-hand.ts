import type { Card } from "@/engine/card/card";
import type { Move } from "@/engine/game/move";
import type { EvaluatedMove } from "@/engine/judgment/scored-move";
import type { Counterfactual } from "./counterfactual";
import { blendIn, finalReturn, addBackRegret, type SeatResult } from "./lambda-return";
import { learnEvaluation } from "./learn-evaluation";

/** The λ of TD(λ): how much of a return comes from beyond the next estimate. */
const LAMBDA = 0.7;
/** In stakes. What follows an exploring move that cost more says little of what came before. */
const TRACE_CUTOFF = 0.3;

export interface TrainingDecision {
  readonly best: EvaluatedMove;
  readonly chosen: EvaluatedMove;
  counterfactual: Counterfactual | null;
  /** How much chance the draws and passes happened to add before the seat's next decision. */
  controlVariate: number;
}

/** Goes back through one seat's decisions, moving each estimate toward those that followed it. */
export function learnFromHand(
  card: Card,
  decisions: readonly TrainingDecision[],
  ending: SeatResult,
): void {
  const lambdaReturn = finalReturn(card, ending);
  let threwWinner = ending.result.winner !== null && ending.result.from === ending.seat;
  for (const { best, chosen, counterfactual, controlVariate } of decisions.toReversed()) {
    const { evaluation, move } = chosen;
    if (!evaluation) continue;
    lambdaReturn.chance -= controlVariate;
    lambdaReturn.won -= controlVariate * evaluation.prize;
    lambdaReturn.paid += controlVariate * evaluation.loss;

    if (!leadsOn(move) && !threwWinner) learnEvaluation(evaluation, lambdaReturn, counterfactual);
    threwWinner = false;
    if (move.do === "vote") continue;
    addBackRegret(lambdaReturn, best, chosen);
    if (best.points - chosen.points > TRACE_CUTOFF) blendIn(lambdaReturn, best, 1);
    else if (!leadsOn(move)) blendIn(lambdaReturn, best, 1 - LAMBDA);
  }
}

/** Such a move is judged by the pass or discard that follows, which is a decision of its own. */
export function leadsOn(move: Move): boolean {
  return move.do === "vote" || move.do === "call" || move.do === "exchange";
}
