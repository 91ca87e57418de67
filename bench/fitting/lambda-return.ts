import { compile } from "@/engine/analysis/compile";
import { winningTargets } from "@/engine/analysis/winning";
import type { Card } from "@/engine/card/card";
import type { GameResult } from "@/engine/game/state";
import type { Evaluation } from "@/engine/judgment/evaluation";
import { THROWER_PAYS } from "@/engine/judgment/points";
import type { EvaluatedMove } from "@/engine/judgment/scored-move";
import type { Hand } from "@/engine/tiles/hand";

export interface Outcome {
  chance: number;
  /** In stakes, what the seat collects and what it pays. */
  won: number;
  paid: number;
}

/** The λ-return of a position: a blend of the seat's later estimates and the game's result. */
export interface LambdaReturn extends Outcome {
  /** By target, the chance of winning with it, and that chance times the multiple it pays. */
  readonly wins: Float64Array;
  readonly multiples: Float64Array;
}

export interface SeatResult {
  readonly seat: number;
  readonly hand: Hand;
  readonly result: GameResult;
}

export function finalReturn(card: Card, { seat, hand, result }: SeatResult): LambdaReturn {
  const { targets, leastValue } = compile(card);
  const wins = new Float64Array(targets.length);
  const multiples = new Float64Array(targets.length);
  const payment = result.payments[seat]!;
  if (result.winner !== seat) {
    return { chance: 0, won: 0, paid: -payment / leastValue, wins, multiples };
  }

  const made = winningTargets(card, hand).filter(({ line }) => line.id === result.line);
  const { index } = targets.find(({ target }) => target === made[0]!.target)!;
  wins[index] = 1;
  multiples[index] = payment / result.value;
  return { chance: 1, won: payment / leastValue, paid: 0, wins, multiples };
}

/** The expected outcome of a choice. A win is taken to pay what was expected of it `before`. */
export function outcomeOf({ evaluation, danger }: EvaluatedMove, before: Evaluation): Outcome {
  if (!evaluation) return { chance: 1, won: before.prize, paid: 0 };
  const chance = (1 - danger) * evaluation.chance;
  const paid = (1 - danger - chance) * evaluation.loss + danger * THROWER_PAYS;
  return { chance, won: chance * evaluation.prize, paid };
}

/** Moves the return a share of the way to an estimate. */
export function blendIn(lambdaReturn: LambdaReturn, estimate: EvaluatedMove, share: number): void {
  const { evaluation } = estimate;
  if (!evaluation) return;
  const { wins, multiples } = lambdaReturn;
  const { chance, won, paid } = outcomeOf(estimate, evaluation);
  lambdaReturn.chance += share * (chance - lambdaReturn.chance);
  lambdaReturn.won += share * (won - lambdaReturn.won);
  lambdaReturn.paid += share * (paid - lambdaReturn.paid);
  for (let index = 0; index < wins.length; index++) {
    wins[index]! *= 1 - share;
    multiples[index]! *= 1 - share;
  }
  for (const { target, weight, multiple } of evaluation.targets) {
    const targetChance = (share * chance * weight) / evaluation.pooled.total;
    wins[target.index]! += targetChance;
    multiples[target.index]! += targetChance * multiple;
  }
}

/** Adds back the estimated loss from not making the best choice. */
export function addBackRegret(
  lambdaReturn: Outcome,
  best: EvaluatedMove,
  chosen: EvaluatedMove,
): void {
  if (!chosen.evaluation) return;
  const [better, worse] = [
    outcomeOf(best, chosen.evaluation),
    outcomeOf(chosen, chosen.evaluation),
  ];
  lambdaReturn.chance += better.chance - worse.chance;
  lambdaReturn.won += better.won - worse.won;
  lambdaReturn.paid += better.paid - worse.paid;
}
