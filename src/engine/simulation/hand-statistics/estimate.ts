import type { Sums } from "./totals";

/** A figure, and how far either way the truth may lie, 19 times in 20. */
export interface Estimate {
  value: number;
  margin: number;
}

const Z = 1.96;

/** With fewer than this, the spread of the numbers says too little about their mean. */
const FEWEST_FOR_A_MEAN = 30;

/** The margin is the longer arm of Wilson's interval, so a line that has never won still has one. */
export function shareOf(count: number, outOf: number): Estimate {
  if (outOf === 0) return { value: 0, margin: 1 };
  const value = count / outOf;
  const pull = Z ** 2 / outOf;
  const middle = (value + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((value * (1 - value) + pull / 4) / outOf)) / (1 + pull);
  return { value, margin: half + Math.abs(middle - value) };
}

export function meanOf({ sum, squares }: Sums, count: number): Estimate | null {
  if (count < FEWEST_FOR_A_MEAN) return null;
  const value = sum / count;
  const variance = Math.max(0, squares - sum * value) / (count - 1);
  return { value, margin: Z * Math.sqrt(variance / count) };
}
