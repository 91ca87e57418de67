import {
  PASSES,
  PASSES_IN_A_CHARLESTON,
  TILES_IN_A_PASS,
} from "@/engine/game/charleston/charleston-order";
import type { Direction } from "@/engine/game/state";
import { capitalized } from "@/engine/game/wording";
import { DRAGONS, FLOWER, JOKER, SUIT_TILES, WINDS, type Tile } from "@/engine/tiles/tile";
import { repeat } from "@/engine/tiles/tile-list";
import { passRefusal } from "../authored/passing";
import { tilesChoice, wordsChoice } from "../choices";
import { makeExercise, needed, RIGHT, wrong, type Mark } from "../exercise";
import { theTile } from "../tile-facts";
import type { Generator } from "./line-sample";

const ORDERS: readonly (readonly Direction[])[] = [
  ["right", "across", "left"],
  ["left", "across", "right"],
  ["across", "right", "left"],
  ["right", "left", "across"],
];

export const orderOfPasses: Generator = (_, random) => {
  const { name, start } = random.pick([
    { name: "first", start: 0 },
    { name: "second", start: PASSES_IN_A_CHARLESTON },
  ]);
  const order = PASSES.slice(start, start + PASSES_IN_A_CHARLESTON).map(
    ({ direction }) => direction,
  );
  const explanation = `The ${name} Charleston goes ${order.join(", then ")}.`;
  return makeExercise({
    skill: "charleston-rules",
    situation:
      "Before play begins, everyone passes tiles, three at a time. This is the Charleston.",
    prompt: `Which way do the passes of the ${name} Charleston go?`,
    input: "options",
    choices: random
      .shuffle(ORDERS)
      .map((each) =>
        wordsChoice(
          capitalized(each.join(", then ")),
          each.join() === order.join() ? RIGHT : wrong("charleston-order", explanation),
        ),
      ),
    explanation,
  });
};

export const whenToPassBlind: Generator = (_, random) => {
  const explanation =
    "You may pass blind only on the last pass of each Charleston: the first left and the last right.";
  return makeExercise({
    skill: "charleston-rules",
    situation:
      "In a blind pass, you hand on tiles that were just passed to you, without looking at them.",
    prompt: "On which passes of the Charleston may you pass blind?",
    input: "options",
    several: true,
    choices: random
      .shuffle(PASSES)
      .map(({ name, blind }) =>
        wordsChoice(
          `The ${name}`,
          blind ? needed("missed-one", explanation) : wrong("blind-not-allowed", explanation),
        ),
      ),
    explanation,
  });
};

export const neverPassed: Generator = (_, random) => {
  const explanation = "A joker is never passed. Any other tile may be.";
  const rack = random.shuffle<Tile>([
    JOKER,
    FLOWER,
    random.pick(DRAGONS),
    random.pick(WINDS),
    ...random.shuffle(SUIT_TILES).slice(0, 2),
  ]);
  const markOf = (tile: Tile): Mark => {
    const refusal = passRefusal(1, repeat(tile, TILES_IN_A_PASS));
    return refusal
      ? needed(refusal.code, explanation)
      : wrong("wrong-tile", `You may pass ${theTile(tile)} if you like. ${explanation}`);
  };
  return makeExercise({
    skill: "charleston-rules",
    situation: "You are choosing three tiles to pass in the Charleston.",
    prompt: "Tap each tile that the rules don't let you pass.",
    input: "tiles",
    several: true,
    choices: rack.map((tile) => tilesChoice([tile], markOf(tile))),
    explanation,
  });
};
