import { isSuitTile, rankOf, suitOf, type Suit, type SuitTile, type Tile } from "./tile";

export const SUIT_NAMES: Record<Suit, string> = { B: "Bam", C: "Crak", D: "Dot" };

const OTHER_NAMES: Record<Exclude<Tile, SuitTile>, string> = {
  N: "North",
  E: "East",
  W: "West",
  S: "South",
  RD: "Red Dragon",
  GD: "Green Dragon",
  WD: "Soap",
  F: "Flower",
  J: "Joker",
  BL: "Blank",
};

/** A tile's name as it is spoken on a discard: "5 Bam", "Soap". */
export function tileName(tile: Tile): string {
  return isSuitTile(tile) ? `${rankOf(tile)} ${SUIT_NAMES[suitOf(tile)]}` : OTHER_NAMES[tile];
}
