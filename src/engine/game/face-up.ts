import { exposureTiles, type Exposure } from "@/engine/tiles/hand";
import type { Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import type { Discard } from "./state";

/** The discards that nobody took, oldest first. */
export function lyingTiles(discards: readonly Discard[]): Tile[] {
  return discards.filter(({ takenBy }) => takenBy === undefined).map(({ tile }) => tile);
}

/** How many of a tile lie among the discards or stand in exposures. A joker counts only as itself. */
export function copiesOut(
  {
    discards,
    seats,
  }: { discards: readonly Discard[]; seats: readonly { exposures: readonly Exposure[] }[] },
  tile: Tile,
): number {
  const shown = seats.flatMap(({ exposures }) => exposures.flatMap(exposureTiles));
  return countOf([...lyingTiles(discards), ...shown], tile);
}
