import type { Move } from "@/engine/game/move";
import type { Outlook } from "./outlook";
import { JOY_OF_WINNING, THROWER_PAYS, USUAL_SWING, usualLoss } from "./points";

export interface Choice {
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
export interface Verdict extends Choice {
  /** In stakes, what she can expect from the game after this move. */
  readonly points: number;
  /** The hand that she is left with. Null if she wins with it. */
  readonly outlook: Outlook | null;
}

const BEST_SHORT_OF_A_WIN = 0.99;

export function winningChoice(move: Move): Verdict {
  return { move, chance: 1, danger: 0, score: 1, points: Infinity, outlook: null };
}

export function verdictOf(move: Move, outlook: Outlook, danger = 0): Verdict {
  const { chance, prize, loss } = outlook;
  const ifSafe = chance * (prize + JOY_OF_WINNING) - (1 - chance) * loss;
  const points = (1 - danger) * ifSafe - danger * THROWER_PAYS;
  return { move, chance, danger, score: scoreOf(points, outlook), points, outlook };
}

/** For what a move does to the other hands, which her own outlook does not show. */
export function withBonus(verdict: Verdict, bonus: number): Verdict {
  const { move, chance, danger, outlook } = verdict;
  const points = verdict.points + bonus;
  const score = outlook ? scoreOf(points, outlook) : BEST_SHORT_OF_A_WIN;
  return { move, chance, danger, score, points, outlook };
}

/** 0 for a hand with no hope, and close to her chance while that is small and her line is plain. */
function scoreOf(points: number, { situation }: Outlook): number {
  return BEST_SHORT_OF_A_WIN * Math.tanh((points + usualLoss(situation.view)) / USUAL_SWING);
}

export function plainChoice({ move, chance, danger, score }: Choice): Choice {
  return { move, chance, danger, score };
}

/** The best first. Between equals, the earlier. */
export function inOrder<Ranked extends Choice>(choices: readonly Ranked[]): Ranked[] {
  return choices.toSorted((left, right) => right.score - left.score);
}
