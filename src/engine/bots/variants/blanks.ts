import { awayByLine } from "@/engine/analysis/away";
import type { Card } from "@/engine/card/card";
import type { Rules } from "@/engine/game/rules";
import { noCardAway } from "@/engine/game/variants/no-card";
import { HAND_SIZE, handTiles, type Hand } from "@/engine/tiles/hand";
import { BLANK, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import type { SeatView } from "@/engine/view/seat-view";

/** A blank is saved until the hand lacks no more than this, beyond what blanks can fetch. */
const NEARLY_THERE = 2;
/** With this few tiles in the wall there is nothing left to save it for. */
const LATE_WALL = 24;

/** Tiles away from the nearest way to win, with a card or without. */
export function leastAway(card: Card, hand: Hand, rules: Rules): number {
  if (rules.noCard) return noCardAway(hand);
  return Math.min(HAND_SIZE, ...awayByLine(card, hand).filter((away) => away !== null));
}

/** Whether some tile of the hand counts for nothing toward its nearest way to win. */
export function hasSpareTile(card: Card, hand: Hand, rules: Rules): boolean {
  return hand.rack.length > 0 && HAND_SIZE - leastAway(card, hand, rules) < handTiles(hand).length;
}

/** The one of `offered` to trade a blank for now, or null to wait. */
export function tileToSwapFor(
  card: Card,
  view: SeatView,
  hands: readonly Hand[],
  offered: readonly Tile[],
): Tile | null {
  const { rules, rack, wall } = view;
  for (const hand of hands) {
    const away = leastAway(card, hand, rules);
    const isEarly = away > countOf(rack, BLANK) + NEARLY_THERE && wall > LATE_WALL;
    if (isEarly) continue;
    // A full hand's last tile is a spare one, and makes room.
    const kept = handTiles(hand).length < HAND_SIZE ? hand.rack : hand.rack.slice(0, -1);
    const useful = offered.find(
      (tile) => leastAway(card, { ...hand, rack: [...kept, tile] }, rules) < away,
    );
    if (useful) return useful;
  }
  return null;
}
