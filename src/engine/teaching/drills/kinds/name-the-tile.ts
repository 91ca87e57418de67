import type { Random } from "@/engine/random/random";
import { findTheDragon, findTheSuit } from "@/engine/teaching/exercises/generators/tiles";
import { nameTile, tapFamily, tapTile } from "@/engine/teaching/exercises/tile-exercises";
import { familyOf, lookalikesOf, SUIT_FAMILIES } from "@/engine/teaching/exercises/tile-facts";
import { TILES, type Tile } from "@/engine/tiles/tile";
import type { Drill, DrillMaker } from "../drill";
import { drawTiles } from "../hands";

const NAMES_OFFERED = 4;
const OFTEN_MISTAKEN: readonly Tile[] = ["1B", "F", "WD"];

export const nameTheTile: DrillMaker = (card, level, random) => {
  if (level === 1) return amongStrangers(random);
  if (level === 3) return wholeFamily(random);
  if (random.below(4) === 0) return random.pick([findTheDragon, findTheSuit])(card, random);
  const tile = random.pick(TILES);
  return random.pick([nameTile, tapTile])(tile, random.shuffle([tile, ...lookalikesOf(tile)]));
};

function amongStrangers(random: Random): Drill {
  const oneOfEachFamily = new Map(random.shuffle(TILES).map((tile) => [familyOf(tile), tile]));
  const names = [...oneOfEachFamily.values()].slice(0, NAMES_OFFERED);
  return nameTile(names[0] as Tile, random.shuffle(names));
}

function wholeFamily(random: Random): Drill {
  const rack = random.shuffle([...OFTEN_MISTAKEN, ...drawTiles(OFTEN_MISTAKEN, 10, random)]);
  return tapFamily(random.pick([...SUIT_FAMILIES, "dragons", "winds"] as const), rack);
}
