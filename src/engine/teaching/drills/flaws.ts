import type { Random } from "@/engine/random/random";
import type { SkillId } from "@/engine/skills";
import {
  DRAGON_OF_SUIT,
  isSuitTile,
  JOKER,
  RANKS,
  rankOf,
  SUITS,
  suitOf,
  suitTile,
  type Tile,
} from "@/engine/tiles/tile";
import { fitsTheBox } from "@/engine/tiles/tile-set";
import type { MistakeCode } from "../exercises/exercise";
import { suitOfDragon } from "../exercises/tile-facts";
import { REAL_TILES, tilesOf, type MadeGroup, type MadeHand } from "./hands";

/** A beginner's mistake, made in one group. The engine still decides whether it spoils the hand. */
export type Flaw = (group: MadeGroup, random: Random) => Tile[];

export const strangeTile: Flaw = ({ tiles }, random) => {
  const stranger = random.pick(REAL_TILES);
  return tiles.map((tile) => (tile === tiles[0] ? stranger : tile));
};

export const otherSuit: Flaw = ({ tiles }, random) => {
  const steps = 1 + random.below(SUITS.length - 1);
  return tiles.map((tile) => inAnotherSuit(tile, steps));
};

export const nextNumber: Flaw = ({ tiles }) => tiles.map(numberAfter);

export const strayJoker: Flaw = ({ tiles, isSet }, random) =>
  isSet ? tiles : tiles.with(random.below(tiles.length), JOKER);

/** Null if the flaw changes nothing, or asks for more of a tile than there is. */
export function withFlaw(hand: MadeHand, flaw: Flaw, random: Random): MadeHand | null {
  for (const group of random.shuffle(hand.groups)) {
    const tiles = flaw(group, random);
    const groups = hand.groups.map((each) => (each === group ? { ...group, tiles } : each));
    if (tiles.join() !== group.tiles.join() && fitsTheBox(tilesOf({ groups }))) {
      return { ...hand, groups };
    }
  }
  return null;
}

export function inAnotherSuit(tile: Tile, steps: number): Tile {
  const suit = isSuitTile(tile) ? suitOf(tile) : suitOfDragon(tile);
  if (!suit) return tile;
  const other = SUITS[(SUITS.indexOf(suit) + steps) % SUITS.length] ?? suit;
  return isSuitTile(tile) ? suitTile(rankOf(tile), other) : DRAGON_OF_SUIT[other];
}

/** Goes around from 9 to 1. */
export function numberAfter(tile: Tile): Tile {
  return isSuitTile(tile) ? suitTile(RANKS.at(rankOf(tile)) ?? 1, suitOf(tile)) : tile;
}

export const SKILL_OF_MISTAKE: Partial<Record<MistakeCode, SkillId>> = {
  "wrong-dragon": "dragon-suits",
  "one-color-two-suits": "colors-are-not-suits",
  "two-colors-one-suit": "two-colors-two-suits",
  "wrong-numbers": "small-print",
  "wrong-zero": "soap-as-zero",
  "win-joker-misplaced": "joker-places",
};
