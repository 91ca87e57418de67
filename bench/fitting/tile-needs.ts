import { JOKER_KIND } from "@/engine/analysis/counts";
import { noAmounts, type Amounts } from "@/engine/judgment/amounts";
import type { Evaluation } from "@/engine/judgment/evaluation";

/** What each kind of tile would do for a hand, as shares of its targets. */
export interface TileNeeds {
  readonly chance: number;
  readonly lacking: Amounts;
  /** Those for which it could be called. */
  readonly callable: Amounts;
  /** Those that it would finish. */
  readonly finishing: Amounts;
}

export function tileNeedsOf({ situation, kept, targets, pooled, chance }: Evaluation): TileNeeds {
  const callable = noAmounts();
  const finishing = noAmounts();
  for (const { target, weight, exact, unfilled } of targets) {
    const share = weight / pooled.total;
    const isReady = exact + Math.max(0, unfilled) === 1;
    if (isReady && exact === 0) finishing[JOKER_KIND]! += share;
    for (const { kind, exact: exactPlaces, total } of target.needs) {
      const missing = total - situation.exposed[kind]! - kept[kind]!;
      const isExact = exactPlaces > kept[kind]!;
      if (missing <= 0 || (!isExact && unfilled <= 0)) continue;
      if (isReady) finishing[kind]! += share;
      else if (!isExact && !target.line.concealed && missing <= kept[JOKER_KIND]! + 1) {
        callable[kind]! += share;
      }
    }
  }
  return { chance, lacking: pooled.lacking, callable, finishing };
}
