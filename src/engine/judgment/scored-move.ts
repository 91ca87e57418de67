import type { Move } from "@/engine/game/move";
import type { Evaluation } from "./evaluation";
import { WIN_BONUS, THROWER_PAYS, USUAL_SWING, usualLoss } from "./points";

export interface ScoredMove {
  readonly move: Move;
  /** Her chance of winning the game after this move, if nobody wins on the tile that she throws. */
  readonly chance: number;
  /** The chance that the move, or the discard that must follow it, hands somebody the win. */
  readonly danger: number;
  /**
   * What ranks the choices. It is the points that she can expect, put on the scale of `chance`:
   * higher for a line that pays well, and lower for danger. Only Mah Jongg scores 1.
   */
  readonly score: number;
}

/** A choice, with the working behind it. */
export interface EvaluatedMove extends ScoredMove {
  /** In stakes, what she can expect from the game after this move. */
  readonly points: number;
  /** The hand that she is left with. Null if she wins with it. */
  readonly evaluation: Evaluation | null;
}

const BEST_SHORT_OF_A_WIN = 0.99;

export function winningChoice(move: Move): EvaluatedMove {
  return { move, chance: 1, danger: 0, score: 1, points: Infinity, evaluation: null };
}

export function evaluatedMove(move: Move, evaluation: Evaluation, danger = 0): EvaluatedMove {
  const { chance, prize, loss } = evaluation;
  const ifSafe = chance * (prize + WIN_BONUS) - (1 - chance) * loss;
  const points = (1 - danger) * ifSafe - danger * THROWER_PAYS;
  return { move, chance, danger, score: scoreOf(points, evaluation), points, evaluation };
}

/** For what a move does to the other hands, which her own outlook does not show. */
export function withBonus(choice: EvaluatedMove, bonus: number): EvaluatedMove {
  const { move, chance, danger, evaluation } = choice;
  const points = choice.points + bonus;
  const score = evaluation ? scoreOf(points, evaluation) : BEST_SHORT_OF_A_WIN;
  return { move, chance, danger, score, points, evaluation };
}

/** 0 for a hand with no hope, and close to her chance while that is small and her line is plain. */
function scoreOf(points: number, { situation }: Evaluation): number {
  return BEST_SHORT_OF_A_WIN * Math.tanh((points + usualLoss(situation.view)) / USUAL_SWING);
}

export function withoutEvaluation({ move, chance, danger, score }: ScoredMove): ScoredMove {
  return { move, chance, danger, score };
}

/** The best first. Between equals, the earlier. */
export function inOrder<Ranked extends ScoredMove>(choices: readonly Ranked[]): Ranked[] {
  return choices.toSorted((left, right) => right.score - left.score);
}
