import { winningTargets } from "@/engine/analysis/winning";
import type { Card, Line, Target } from "@/engine/card/card";
import type { Hand } from "@/engine/tiles/hand";
import { JOKER } from "@/engine/tiles/tile";
import { worthOf } from "./payments";

export interface ScoredWin {
  line: Line;
  target: Target;
  jokerless: boolean;
}

/** A hand with no set could never have held a joker, so it earns nothing for doing without. */
export function earnsJokerlessDouble(target: Target, hand: Hand): boolean {
  const hasJoker = hand.rack.includes(JOKER) || hand.exposures.some(({ jokers }) => jokers > 0);
  return target.sets.length > 0 && !hasJoker;
}

/** The line that pays this hand most, the first on the card among equals. Null if none fits. */
export function bestWin(card: Card, hand: Hand): ScoredWin | null {
  let best: ScoredWin | null = null;
  for (const { line, target } of winningTargets(card, hand)) {
    const win = { line, target, jokerless: earnsJokerlessDouble(target, hand) };
    if (!best || worth(win) > worth(best)) best = win;
  }
  return best;
}

function worth({ line, jokerless }: ScoredWin): number {
  return worthOf({ value: line.value, jokerless });
}
