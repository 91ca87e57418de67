import type { Card } from "@/engine/card/card";
import type { Hand } from "@/engine/tiles/hand";
import { compile, type CompiledTarget } from "./compile";
import { rackCounts } from "./counts";
import { awayAt, awayRow, findNear, nearPlace, rank } from "./ranking";
import { subsetOf } from "./target-subset";

/** Stands for the tiles away from a target that the exposures rule out. It exceeds any real count. */
export const RULED_OUT = 127;

export interface NearTarget {
  readonly target: CompiledTarget;
  readonly away: number;
}

/** Tiles away from each of the card's targets, in the order of `compile(card).targets`. */
export function awayByTarget(card: Card, hand: Hand): Uint8Array {
  const subset = subsetOf(card, hand.exposures);
  rank(subset, rackCounts(hand.rack));
  if (hand.exposures.length === 0) return awayRow(subset);

  const away = new Uint8Array(compile(card).targets.length).fill(RULED_OUT);
  subset.targets.forEach(({ index }, place) => (away[index] = awayAt(place)));
  return away;
}

/** The open targets that are at most `reach` tiles farther than the nearest, in the card's order. */
export function nearTargets(card: Card, hand: Hand, reach: number): NearTarget[] {
  const subset = subsetOf(card, hand.exposures);
  const count = findNear(subset, rank(subset, rackCounts(hand.rack)) + reach);
  const near: NearTarget[] = [];
  for (let nth = 0; nth < count; nth++) {
    const place = nearPlace(nth);
    near.push({ target: subset.targets[place]!, away: awayAt(place) });
  }
  return near;
}
