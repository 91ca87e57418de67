import { nearestByLine } from "@/engine/analysis/away";
import type { Card, Line } from "@/engine/card/card";
import { hiddenTilesIn, layOutHand, type LaidOutGroup } from "@/engine/card/lay-out";
import type { Hand } from "@/engine/tiles/hand";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { without } from "@/engine/tiles/tile-list";

export interface NearLine {
  line: Line;
  away: number;
  groups: LaidOutGroup[];
  /** The tiles on the rack that this line has no use for. A joker is always worth keeping. */
  spare: Tile[];
}

/**
 * The lines that the exposures leave open, nearest first, and among equals the cheaper, which is
 * easier.
 */
export function nearestLines(card: Card, hand: Hand, most: number): NearLine[] {
  return nearestByLine(card, hand)
    .flatMap((nearest, index) => (nearest ? { ...nearest, line: card.lines[index]! } : []))
    .toSorted((left, right) => left.away - right.away || left.line.value - right.line.value)
    .slice(0, most)
    .map(({ line, target, away }) => {
      const groups = layOutHand(line, target, hand);
      const spare = without(hand.rack, hiddenTilesIn(groups))!.filter((tile) => tile !== JOKER);
      return { line, away, groups, spare };
    });
}
