export const SUITS = ["B", "C", "D"] as const;
export const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export const WINDS = ["N", "E", "W", "S"] as const;
export const DRAGONS = ["RD", "GD", "WD"] as const;
export const FLOWER = "F";
export const JOKER = "J";
/** Only in a game whose table rules add blanks. */
export const BLANK = "BL";

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type SuitTile = `${Rank}${Suit}`;
export type Wind = (typeof WINDS)[number];
export type Dragon = (typeof DRAGONS)[number];
/**
 * A tile as its code: "1B" to "9D" for Bams, Craks and Dots; "N", "E", "W" and "S"; the dragons
 * "RD", "GD" and "WD"; "F" for a flower, "J" for a joker, and "BL" for a blank.
 */
export type Tile = SuitTile | Wind | Dragon | typeof FLOWER | typeof JOKER | typeof BLANK;

export const DRAGON_OF_SUIT: Record<Suit, Dragon> = { B: "GD", C: "RD", D: "WD" };

export function suitTile(rank: Rank, suit: Suit): SuitTile {
  return `${rank}${suit}`;
}

export const SUIT_TILES: readonly SuitTile[] = SUITS.flatMap((suit) =>
  RANKS.map((rank) => suitTile(rank, suit)),
);

/** Every kind of tile in the standard set, once. The blank is not among them. */
export const TILES: readonly Tile[] = [...SUIT_TILES, ...WINDS, ...DRAGONS, FLOWER, JOKER];

export const TILES_AND_BLANK: readonly Tile[] = [...TILES, BLANK];

/** Each tile's place in `TILES`, for counting tiles in arrays. The blank comes after them all. */
export const TILE_INDEX = Object.fromEntries(
  TILES_AND_BLANK.map((tile, index) => [tile, index]),
) as Readonly<Record<Tile, number>>;

/** Whether this is a tile of the standard set. */
export function isTile(value: unknown): value is Tile {
  return TILES.includes(value as Tile);
}

export function isSuitTile(tile: Tile): tile is SuitTile {
  return TILE_INDEX[tile] < SUIT_TILES.length;
}

/** Neither a joker nor a blank: a tile that can be passed, called or printed on a card. */
export function isOrdinary(tile: Tile): boolean {
  return tile !== JOKER && tile !== BLANK;
}

export function rankOf(tile: SuitTile): Rank {
  return Number(tile[0]) as Rank;
}

export function suitOf(tile: SuitTile): Suit {
  return tile[1] as Suit;
}
