import { possibleExchanges } from "@/engine/analysis/options";
import { tilesChoice } from "@/engine/teaching/exercises/choices";
import { makeExercise, needed, wrong, type Mark } from "@/engine/teaching/exercises/exercise";
import { aTile, lookalikesOf } from "@/engine/teaching/exercises/tile-facts";
import { exposureTiles, HAND_SIZE } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import { sortTiles } from "@/engine/tiles/sort";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { fitsTheBox } from "@/engine/tiles/tile-set";
import type { DrillMaker } from "../drill";
import { drawTiles } from "../hands";
import { pickExposures } from "../scene";

const PLACES = ["On your left", "Across from you", "On your right", "On top of your own rack"];
/** How many groups each of those places shows. */
const SHOWN = { 1: [2], 2: [2, 2], 3: [2, 1, 2, 1] };
const A_FEW_TILES = 6;

export const spotTheExchange: DrillMaker = (card, level, random) => {
  const table = SHOWN[level].map((count) =>
    pickExposures(card, count, level === 1 ? 2 : 3, random),
  );
  const exposures = table.flat();
  const withJokers = exposures.filter(({ jokers }) => jokers > 0).map(({ tile }) => tile);
  if (table.some((shown) => shown.length === 0) || withJokers.length === 0) return null;

  const tempting = [
    ...random.shuffle(withJokers).slice(0, 1 + random.below(level)),
    ...exposures.filter(({ jokers, size }) => jokers === 0 && size === 3).map(({ tile }) => tile),
    ...withJokers.map((tile) => random.pick(lookalikesOf(tile))),
  ];
  const size = level === 1 ? A_FEW_TILES : HAND_SIZE - (table[3]?.[0]?.size ?? 0);
  const planted = [...new Set(tempting)].filter((tile) => tile !== JOKER).slice(0, size);
  const inSight = [...exposures.flatMap(exposureTiles), ...planted];
  if (!fitsTheBox(inSight)) return null;
  const rack = sortTiles([...planted, ...drawTiles(inSight, size - planted.length, random)]);

  const tradable = possibleExchanges(rack, table).map(({ tile }) => tile);
  // With two copies of a tile, or two jokers for it, "tap each tile" could be read two ways.
  if (tradable.some((tile) => countOf(rack, tile) > 1)) return null;
  if (level === 1 && tradable.length > 1) return null;
  const markOf = (tile: Tile): Mark => {
    if (tradable.includes(tile)) {
      return needed("missed-one", `A joker is standing in for ${aTile(tile)}, and you hold one.`);
    }
    const why = exposures.some((exposure) => exposure.tile === tile)
      ? `The ${tileName(tile)}s on show are all real, so there is no joker to take.`
      : `No joker is standing in for ${aTile(tile)}. Both the number and the suit must match.`;
    return wrong("exchange-without-tile", why);
  };
  return makeExercise({
    skill: "joker-exchange",
    situation: "It is your turn, and you have drawn. These groups are on show.",
    rows: table.map((shown, place) => ({
      label: PLACES[place] ?? null,
      groups: shown.map(exposureTiles),
    })),
    prompt: `Tap ${level === 1 ? "the" : "each"} tile of yours that you could trade for a joker.`,
    input: "tiles",
    several: level > 1,
    choices: rack.map((tile) => tilesChoice([tile], markOf(tile))),
    explanation:
      "On your turn you may give the real tile that a joker stands for, in anyone's group, and take the joker.",
  });
};
