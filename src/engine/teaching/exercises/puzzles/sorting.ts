import { tileName } from "@/engine/tiles/names";
import { isSuitTile, rankOf, type Tile } from "@/engine/tiles/tile";
import type { Fault } from "../fault";
import { familyOf, MEMBER_NAMES } from "../tile-facts";

export interface Misplaced {
  index: number;
  fault: Fault;
}

/** The first tile out of place in a rack sorted by suit. Any order of suits will do, up or down. */
export function firstMisplaced(rack: readonly Tile[]): Misplaced | null {
  for (const [index, tile] of rack.entries()) {
    const explanation = whyMisplaced(tile, rack.slice(0, index));
    if (explanation) return { index, fault: { mistake: "out-of-order", explanation } };
  }
  return null;
}

function whyMisplaced(tile: Tile, before: readonly Tile[]): string | null {
  const family = familyOf(tile);
  const kin = before.filter((each) => familyOf(each) === family);
  const name = tileName(tile);
  if (kin.length === 0) return null;
  if (kin.at(-1) !== before.at(-1)) {
    return `Your ${MEMBER_NAMES[family]}s are split up. Put the ${name} with the rest of them.`;
  }
  if (kin.includes(tile) && kin.at(-1) !== tile) return `Put your ${name}s side by side.`;

  const ranks = [...kin, tile].filter(isSuitTile).map(rankOf);
  const rising = ranks.toSorted();
  const isInOrder = [rising, rising.toReversed()].some((order) => order.join() === ranks.join());
  return isInOrder ? null : `The ${name} is out of step. Keep each suit in number order.`;
}
