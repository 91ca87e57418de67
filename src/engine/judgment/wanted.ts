import type { CompiledTarget } from "@/engine/analysis/compile";
import { JOKER_KIND, kindOf } from "@/engine/analysis/counts";
import { TILES, type Tile } from "@/engine/tiles/tile";
import type { ViewCounts } from "./view-counts";

/** A tile that a target lacks both in a pair and in a set is listed twice. */
export interface MissingTile {
  readonly tile: Tile;
  readonly needed: number;
  /** The copies that the player cannot see: in the wall, or on another rack. */
  readonly live: number;
  /** True in a set, and false in a single or a pair. */
  readonly takesJoker: boolean;
  /** Whether a discard may complete the group before Mah Jongg. The winning tile always may. */
  readonly callable: boolean;
}

export type DeadCause =
  /** The hand's exposures are not among the line's sets. */
  | { readonly code: "exposures" }
  /** The line is concealed, and the hand has an exposure. */
  | { readonly code: "concealed" }
  /** A single or a pair needs more of this tile than are left, and no joker may stand in. */
  | { readonly code: "tile-gone"; readonly tile: Tile }
  /** The copies and jokers left cannot fill its sets. This tile is the shortest. */
  | { readonly code: "too-few-tiles"; readonly tile: Tile }
  /** The wall will end before the rest can be gathered. */
  | { readonly code: "too-few-draws" };

export function wantedFor(viewCounts: ViewCounts, { needs, line }: CompiledTarget): MissingTile[] {
  const { inRack, exposed, unseen } = viewCounts;
  const wanted: MissingTile[] = [];
  for (const { kind, exact, total } of needs) {
    const tile = TILES[kind]!;
    const live = unseen[kind]!;
    const exactMissing = Math.max(0, exact - inRack[kind]!);
    const setMissing = total - exposed[kind]! - inRack[kind]! - exactMissing;
    if (exactMissing > 0) {
      wanted.push({ tile, needed: exactMissing, live, takesJoker: false, callable: false });
    }
    if (setMissing > 0) {
      wanted.push({ tile, needed: setMissing, live, takesJoker: true, callable: !line.concealed });
    }
  }
  return wanted;
}

/** What makes a target impossible with any luck at all, or null if nothing does. */
export function obstacleTo(
  viewCounts: ViewCounts,
  target: CompiledTarget,
  away: number,
): DeadCause | null {
  const { inRack, exposed, unseen, view } = viewCounts;
  const offer = view.ask === "claim" ? view.discards.at(-1)?.tile : undefined;
  let jokersNeeded = 0;
  let shortest = { kind: JOKER_KIND, short: 0 };
  for (const { kind, exact, total } of target.needs) {
    const reachable = inRack[kind]! + unseen[kind]! + Number(TILES[kind] === offer);
    if (exact > reachable) return { code: "tile-gone", tile: TILES[kind]! };
    const short = Math.max(0, total - exposed[kind]! - reachable);
    jokersNeeded += short;
    if (short > shortest.short) shortest = { kind, short };
  }

  if (jokersNeeded > inRack[JOKER_KIND]! + jokersToBeHad(viewCounts)) {
    return { code: "too-few-tiles", tile: TILES[shortest.kind]! };
  }
  const calls = target.line.concealed
    ? 0
    : target.target.sets.length - viewCounts.hand.exposures.length;
  const mostTiles = view.wall + calls + redeemableJokers(viewCounts) + 1;
  return away > mostTiles ? { code: "too-few-draws" } : null;
}

/** The jokers that the player could still draw or redeem. */
export function jokersToBeHad(viewCounts: ViewCounts): number {
  return viewCounts.unseen[JOKER_KIND]! + redeemableJokers(viewCounts);
}

function redeemableJokers({ view, inRack, unseen }: ViewCounts): number {
  let count = 0;
  for (const exposures of view.exposures) {
    for (const { tile, jokers } of exposures) {
      count += Math.min(jokers, inRack[kindOf(tile)]! + unseen[kindOf(tile)]!);
    }
  }
  return count;
}
