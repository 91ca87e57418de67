import { JOKER_KIND, type Counts } from "@/engine/analysis/counts";
import { amountsFrom, noAmounts, type Amounts } from "./amounts";
import { addTo, newActivations, type Activations } from "./network/network";
import { USUAL_MULTIPLE } from "./points";
import type { Situation } from "./situation";
import type { Prospect } from "./target-scorer";

/** A hand's targets taken together, each counted by its share of the weight. */
export interface PooledTargets {
  /** The sums of the weights, their squares and their roots: these tell one target from many. */
  readonly total: number;
  readonly squares: number;
  readonly roots: number;
  /** In stakes, what a win would pay. */
  readonly prize: number;
  /** For each kind, the copies that are held and have no place. */
  readonly idle: Amounts;
  /** For each kind, the share of the targets that one more copy would bring nearer. */
  readonly lacking: Amounts;
  readonly activations: Activations;
}

export function poolTargets(
  { exposed, compiled }: Situation,
  targets: readonly Prospect[],
  kept: Counts,
): PooledTargets {
  let total = 0;
  let squares = 0;
  let roots = 0;
  for (const { weight } of targets) {
    total += weight;
    squares += weight * weight;
    roots += Math.sqrt(weight);
  }

  let prize = total > 0 ? 0 : USUAL_MULTIPLE;
  const idle = amountsFrom(kept);
  const lacking = noAmounts();
  const activations = newActivations();
  for (const prospect of targets) {
    const { needs, line } = prospect.target;
    const share = prospect.weight / total;
    prize +=
      (share * prospect.multiple * Math.max(line.value, 1)) / Math.max(compiled.leastValue, 1);
    addTo(activations, prospect.activations, share);
    if (prospect.unfilled > 0) lacking[JOKER_KIND]! += share;
    for (let need = 0; need < needs.length; need++) {
      const { kind, exact, total: places } = needs[need]!;
      const open = places - exposed[kind]!;
      idle[kind]! -= share * Math.min(open, kept[kind]!);
      if ((prospect.unfilled > 0 ? open : exact) > kept[kind]!) lacking[kind]! += share;
    }
  }
  return { total, squares, roots, prize, idle, lacking, activations };
}
