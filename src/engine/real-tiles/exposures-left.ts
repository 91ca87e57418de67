import { LARGEST_SET, SMALLEST_SET, type Exposure } from "@/engine/tiles/hand";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { copiesOf } from "@/engine/tiles/tile-set";

/**
 * The exposures of this tile, of at most `room` tiles, that one real set can still supply. Each
 * holds the tile that was called.
 */
export function exposuresLeft(tile: Tile, inUse: readonly Tile[], room: number): Exposure[] {
  const realLeft = copiesOf(tile) - countOf(inUse, tile);
  const jokersLeft = copiesOf(JOKER) - countOf(inUse, JOKER);
  const exposures: Exposure[] = [];
  for (let size = SMALLEST_SET; size <= Math.min(LARGEST_SET, room); size++) {
    const mostJokers = Math.min(size - 1, jokersLeft);
    for (let jokers = Math.max(0, size - realLeft); jokers <= mostJokers; jokers++) {
      exposures.push({ tile, size, jokers });
    }
  }
  return exposures;
}
