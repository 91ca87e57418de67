import type { Exposure } from "@/engine/tiles/hand";
import { BLANK, JOKER, TILES, type Tile } from "@/engine/tiles/tile";
import { copiesInPlay, copiesOf, type ExtraTiles } from "@/engine/tiles/tile-set";
import { JOKER_KIND, kindOf } from "./counts";

/** The tiles that one player can see. */
export interface VisibleTiles {
  readonly rack: readonly Tile[];
  readonly exposures: readonly (readonly Exposure[])[];
  readonly discards: readonly { readonly tile: Tile; readonly takenBy?: number }[];
  /** The standard set, if left out. */
  readonly rules?: ExtraTiles;
}

const COPIES = TILES.map(copiesOf);

/** How many of each kind, in the order of `TILES`, may still be in the wall or on another rack. */
export function unseenCounts({ rack, exposures, discards, rules }: VisibleTiles): number[] {
  const unseen = COPIES.slice();
  if (rules) unseen[JOKER_KIND] = copiesInPlay(JOKER, rules);
  for (const tile of rack) {
    if (tile !== BLANK) unseen[kindOf(tile)]!--;
  }
  for (const shown of exposures) {
    for (const { tile, size, jokers } of shown) {
      unseen[kindOf(tile)]! -= size - jokers;
      unseen[JOKER_KIND]! -= jokers;
    }
  }
  for (const { tile, takenBy } of discards) {
    // A called tile has been counted in its exposure.
    if (takenBy === undefined && tile !== BLANK) unseen[kindOf(tile)]!--;
  }
  return unseen;
}
