import { BLANK, FLOWER, JOKER, TILES_AND_BLANK, type Tile } from "./tile";
import { countOf } from "./tile-list";

/** The table rules that add tiles to the box. */
export interface ExtraTiles {
  readonly tenJokers: boolean;
  readonly blanks: number;
}

const NO_EXTRAS: ExtraTiles = { tenJokers: false, blanks: 0 };

/** How many of this tile come in the box. */
export function copiesOf(tile: Tile): number {
  return copiesInPlay(tile, NO_EXTRAS);
}

export function copiesInPlay(tile: Tile, { tenJokers, blanks }: ExtraTiles): number {
  if (tile === BLANK) return blanks;
  if (tile === JOKER) return tenJokers ? 10 : 8;
  return tile === FLOWER ? 8 : 4;
}

/** All 152 tiles, in the order of `TILES`, with any that the table adds. */
export function fullSet(extras: ExtraTiles = NO_EXTRAS): Tile[] {
  const tiles: Tile[] = [];
  for (const tile of TILES_AND_BLANK) {
    for (let copy = copiesInPlay(tile, extras); copy > 0; copy--) tiles.push(tile);
  }
  return tiles;
}

/** The first of these tiles that is there more often than the box has it. */
export function surplusTile(tiles: readonly Tile[]): Tile | undefined {
  return tiles.find((tile) => countOf(tiles, tile) > copiesOf(tile));
}

export function fitsTheBox(tiles: readonly Tile[]): boolean {
  return surplusTile(tiles) === undefined;
}
