import { numberWord } from "@/engine/game/wording";
import { isSetSize } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import type { Fault } from "../fault";

export const GROUP_NAMES = ["pair", "pung", "kong", "quint"] as const;
export type GroupName = (typeof GROUP_NAMES)[number];

export const JOKER_RULE = "A joker can go only in a group of three or more of the same tile.";

export function sizeOfGroup(group: GroupName): number {
  return GROUP_NAMES.indexOf(group) + 2;
}

/** Why these tiles are not that group, or null if they are. */
export function groupFault(group: GroupName, tiles: readonly Tile[]): Fault | null {
  const size = sizeOfGroup(group);
  const rule = `A ${group} is ${numberWord(size)} of the very same tile.`;
  const [first, other] = new Set(tiles.filter((tile) => tile !== JOKER));
  if (first && other) {
    const explanation = `The ${tileName(first)} and the ${tileName(other)} are different tiles. ${rule}`;
    return { mistake: "wrong-tile", explanation };
  }
  if (tiles.length !== size) return { mistake: "wrong-count", explanation: rule };
  if (tiles.includes(JOKER) && !isSetSize(size)) {
    const explanation = `A ${group} needs two real tiles. ${JOKER_RULE}`;
    return { mistake: "win-joker-misplaced", explanation };
  }
  return null;
}
