import type { Counts } from "@/engine/analysis/counts";
import { TILES } from "@/engine/tiles/tile";

/** A fraction for each kind of tile, in the order of `TILES`. */
export type Amounts = readonly number[];

/**
 * -0 is no whole number to V8, so the array holds fractions from the start. An array of counts that
 * is given a fraction changes its layout, and slows every loop that has met both.
 */
const NONE: number[] = [];
while (NONE.length < TILES.length) NONE.push(-0);

export function noAmounts(): number[] {
  return NONE.slice();
}

export function amountsFrom(counts: Counts): number[] {
  const amounts = noAmounts();
  for (let kind = 0; kind < amounts.length; kind++) amounts[kind] = counts[kind]!;
  return amounts;
}
