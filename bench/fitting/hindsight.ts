import { compile } from "@/engine/analysis/compile";
import { winningTargets } from "@/engine/analysis/winning";
import type { Card } from "@/engine/card/card";
import type { GameResult } from "@/engine/game/state";
import type { Verdict } from "@/engine/judgment/choice";
import type { Outlook } from "@/engine/judgment/outlook";
import { THROWER_PAYS } from "@/engine/judgment/points";
import type { Hand } from "@/engine/tiles/hand";

export interface Outcome {
  chance: number;
  /** In stakes, what she collects and what she pays. */
  won: number;
  paid: number;
}

/** What came of a position: a blend of her later estimates and the game's result. */
export interface Hindsight extends Outcome {
  /** By target, the chance of winning with it, and that chance times the multiple it pays. */
  readonly wins: Float64Array;
  readonly multiples: Float64Array;
}

export interface Ending {
  readonly seat: number;
  readonly hand: Hand;
  readonly result: GameResult;
}

export function hindsightAt(card: Card, { seat, hand, result }: Ending): Hindsight {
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

/** What a choice leads her to expect. A win is taken to pay what she expected of it `before`. */
export function outcomeOf({ outlook, danger }: Verdict, before: Outlook): Outcome {
  if (!outlook) return { chance: 1, won: before.prize, paid: 0 };
  const chance = (1 - danger) * outlook.chance;
  const paid = (1 - danger - chance) * outlook.loss + danger * THROWER_PAYS;
  return { chance, won: chance * outlook.prize, paid };
}

/** Moves the hindsight a share of the way to one of her estimates. */
export function blendIn(hindsight: Hindsight, estimate: Verdict, share: number): void {
  const { outlook } = estimate;
  if (!outlook) return;
  const { wins, multiples } = hindsight;
  const { chance, won, paid } = outcomeOf(estimate, outlook);
  hindsight.chance += share * (chance - hindsight.chance);
  hindsight.won += share * (won - hindsight.won);
  hindsight.paid += share * (paid - hindsight.paid);
  for (let index = 0; index < wins.length; index++) {
    wins[index]! *= 1 - share;
    multiples[index]! *= 1 - share;
  }
  for (const { target, weight, multiple } of outlook.targets) {
    const targetChance = (share * chance * weight) / outlook.blend.total;
    wins[target.index]! += targetChance;
    multiples[target.index]! += targetChance * multiple;
  }
}

/** Gives back what she thinks that she lost by not making her best choice. */
export function makeAmends(hindsight: Outcome, best: Verdict, chosen: Verdict): void {
  if (!chosen.outlook) return;
  const [better, worse] = [outcomeOf(best, chosen.outlook), outcomeOf(chosen, chosen.outlook)];
  hindsight.chance += better.chance - worse.chance;
  hindsight.won += better.won - worse.won;
  hindsight.paid += better.paid - worse.paid;
}
