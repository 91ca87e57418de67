import {
  BLANK,
  DRAGONS,
  FLOWER,
  JOKER,
  RANKS,
  SUIT_TILES,
  SUITS,
  suitTile,
  WINDS,
  type Tile,
} from "./tile";

export type SortOrder = "suit" | "number";

const BY_NUMBER = RANKS.flatMap((rank) => SUITS.map((suit) => suitTile(rank, suit)));

const ORDERS: Record<SortOrder, readonly Tile[]> = {
  suit: [JOKER, BLANK, FLOWER, ...SUIT_TILES, ...WINDS, ...DRAGONS],
  number: [JOKER, BLANK, FLOWER, ...BY_NUMBER, ...WINDS, ...DRAGONS],
};

/**
 * A sorted copy, as players arrange a rack: jokers, flowers, the suits, winds, dragons. By
 * "number", like numbers stand together across the suits.
 */
export function sortTiles(tiles: readonly Tile[], by: SortOrder = "suit"): Tile[] {
  const order = ORDERS[by];
  return tiles.toSorted((left, right) => order.indexOf(left) - order.indexOf(right));
}
