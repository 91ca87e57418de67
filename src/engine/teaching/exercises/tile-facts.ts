import { tileName, SUIT_NAMES } from "@/engine/tiles/names";
import {
  DRAGON_OF_SUIT,
  FLOWER,
  isSuitTile,
  JOKER,
  rankOf,
  SUITS,
  suitOf,
  suitTile,
  WINDS,
  type Suit,
  type Tile,
} from "@/engine/tiles/tile";

export const FAMILIES = ["bams", "craks", "dots", "winds", "dragons", "flowers", "jokers"] as const;
export const SUIT_FAMILIES = ["bams", "craks", "dots"] as const;

export type Family = (typeof FAMILIES)[number];

export const SUIT_OF_FAMILY = { bams: "B", craks: "C", dots: "D" } as const;

/** What one tile of each family is called. */
export const MEMBER_NAMES: Record<Family, string> = {
  bams: "Bam",
  craks: "Crak",
  dots: "Dot",
  winds: "wind",
  dragons: "dragon",
  flowers: "flower",
  jokers: "joker",
};

/** How to know each family by sight. */
export const FAMILY_CLUES: Record<Family, string> = {
  bams: "Bams show sticks of bamboo, and the 1 Bam is a bird.",
  craks: "Craks show a number above a red Chinese character.",
  dots: "Dots show circles.",
  winds: "Winds carry a letter: N, E, W or S.",
  dragons: "There are three dragons: Red, Green, and the white one called Soap.",
  flowers: "Flowers show a blossom, and belong to no suit.",
  jokers: "Jokers say Joker on them.",
};

const SPECIAL_CLUES: Partial<Record<Tile, string>> = {
  "1B": "The 1 Bam shows a bird, so it is easy to take for a flower.",
  WD: "The tile with an empty frame is the White Dragon, which players call Soap.",
  RD: "The Red Dragon is the dragon drawn in red.",
  GD: "The Green Dragon is the dragon drawn in green.",
};

export function familyOf(tile: Tile): Family {
  if (isSuitTile(tile)) return SUIT_FAMILIES[SUITS.indexOf(suitOf(tile))] as Family;
  if (tile === FLOWER) return "flowers";
  if (tile === JOKER) return "jokers";
  return WINDS.some((wind) => wind === tile) ? "winds" : "dragons";
}

export function clueTo(tile: Tile): string {
  return SPECIAL_CLUES[tile] ?? FAMILY_CLUES[familyOf(tile)];
}

/** "the 5 Bam", "the North wind", "a flower". */
export function theTile(tile: Tile): string {
  if (tile === FLOWER || tile === JOKER) return `a ${tileName(tile).toLowerCase()}`;
  return `the ${tileName(tile)}${familyOf(tile) === "winds" ? " wind" : ""}`;
}

/** "a 5 Bam", "an East". */
export function aTile(tile: Tile): string {
  const name = tileName(tile);
  return `${/^[8E]/.test(name) ? "an" : "a"} ${name}`;
}

/** "Bams". */
export function suitWord(suit: Suit): string {
  return `${SUIT_NAMES[suit]}s`;
}

export function suitOfDragon(tile: Tile): Suit | undefined {
  return SUITS.find((suit) => DRAGON_OF_SUIT[suit] === tile);
}

const LOOKALIKES: Partial<Record<Tile, Tile[]>> = {
  "1B": ["F", "GD", "1D"],
  "1D": ["F", "WD", "1B"],
  F: ["1B", "1D", "J"],
  J: ["F", "WD", "RD"],
  WD: ["J", "1D", "W"],
  RD: ["GD", "1C", "F"],
  GD: ["RD", "1B", "F"],
};

/** Three tiles that a beginner takes for this one. */
export function lookalikesOf(tile: Tile): Tile[] {
  const listed = LOOKALIKES[tile];
  if (listed) return listed;
  if (!isSuitTile(tile)) return WINDS.filter((wind) => wind !== tile);
  const rank = rankOf(tile);
  const otherSuits = SUITS.filter((suit) => suit !== suitOf(tile));
  return [...otherSuits.map((suit) => suitTile(rank, suit)), DRAGON_OF_SUIT[suitOf(tile)]];
}
