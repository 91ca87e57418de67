import type { Random } from "@/engine/random/random";
import { DRAGONS, RANKS, SUITS, suitTile, TILES, type Suit, type Tile } from "@/engine/tiles/tile";
import { dragonForSuit, nameTile, suitForDragon, tapFamily, tapTile } from "../tile-exercises";
import { familyOf, lookalikesOf, SUIT_FAMILIES } from "../tile-facts";
import type { Generator } from "./line-sample";

const OFTEN_MISTAKEN: readonly Tile[] = ["1B", "WD", "F", "1D", "GD", "RD"];

export const nameATile: Generator = (_, random) => {
  const tile = random.pick(OFTEN_MISTAKEN);
  return nameTile(tile, random.shuffle([tile, ...lookalikesOf(tile)]));
};

export const findATile: Generator = (_, random) => {
  const tile = random.pick(random.pick([OFTEN_MISTAKEN, TILES]));
  return tapTile(tile, random.shuffle(withStrangers([tile, ...lookalikesOf(tile)], 2, random)));
};

export const findAFamily: Generator = (_, random) => {
  const family = random.pick([...SUIT_FAMILIES, "dragons"] as const);
  const member = random.pick(TILES.filter((tile) => familyOf(tile) === family));
  const tiles = new Set<Tile>([member, "1B", "F", "WD"]);
  return tapFamily(family, random.shuffle(withStrangers([...tiles], 8 - tiles.size, random)));
};

export const findTheDragon: Generator = (_, random) => {
  const suit = random.pick(SUITS);
  return dragonForSuit(suit, someOfSuit(suit, random), random.shuffle(DRAGONS));
};

export const findTheSuit: Generator = (_, random) =>
  suitForDragon(random.pick(SUITS), (suit) => someOfSuit(suit, random));

function withStrangers(tiles: readonly Tile[], count: number, random: Random): Tile[] {
  const strangers = random.shuffle(TILES.filter((tile) => !tiles.includes(tile)));
  return [...tiles, ...strangers.slice(0, count)];
}

function someOfSuit(suit: Suit, random: Random): Tile[] {
  const ranks = random.shuffle(RANKS).slice(0, 3).sort();
  return ranks.map((rank) => suitTile(rank, suit));
}
