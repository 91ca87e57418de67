import { numberWord } from "@/engine/game/wording";
import { tileName } from "@/engine/tiles/names";
import { DRAGON_OF_SUIT, SUITS, suitTile, type Suit, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { copiesOf } from "@/engine/tiles/tile-set";
import { tilesChoice, wordsChoice } from "./choices";
import { makeExercise, needed, RIGHT, wrong, type Exercise, type Mark } from "./exercise";
import {
  clueTo,
  FAMILY_CLUES,
  familyOf,
  MEMBER_NAMES,
  suitOfDragon,
  suitWord,
  theTile,
  type Family,
} from "./tile-facts";

const COPY_COUNTS = [1, 2, 4, 8];

export function tapFamily(family: Family, tiles: readonly Tile[]): Exercise {
  const markOf = (tile: Tile): Mark =>
    familyOf(tile) === family
      ? needed("missed-one", `You left out ${theTile(tile)}. ${clueTo(tile)}`)
      : wrong("wrong-tile", `One tile you tapped is ${theTile(tile)}. ${clueTo(tile)}`);
  return makeExercise({
    skill: "tile-names",
    prompt: `Tap every ${MEMBER_NAMES[family]}.`,
    input: "tiles",
    several: true,
    namesHidden: true,
    choices: tiles.map((tile) => tilesChoice([tile], markOf(tile))),
    explanation: FAMILY_CLUES[family],
  });
}

export function tapTile(wanted: Tile, tiles: readonly Tile[]): Exercise {
  const markOf = (tile: Tile): Mark =>
    tile === wanted ? RIGHT : wrong("wrong-tile", `You tapped ${theTile(tile)}. ${clueTo(wanted)}`);
  return makeExercise({
    skill: "tile-names",
    prompt: `Tap ${theTile(wanted)}.`,
    input: "tiles",
    namesHidden: true,
    choices: tiles.map((tile) => tilesChoice([tile], markOf(tile))),
    explanation: clueTo(wanted),
  });
}

export function nameTile(shown: Tile, names: readonly Tile[]): Exercise {
  const markOf = (tile: Tile): Mark =>
    tile === shown
      ? RIGHT
      : wrong("wrong-tile", `This is ${theTile(shown)}, not ${theTile(tile)}. ${clueTo(shown)}`);
  return makeExercise({
    skill: "tile-names",
    prompt: "What is this tile called?",
    rows: [{ label: null, groups: [[shown]] }],
    input: "options",
    namesHidden: true,
    choices: names.map((tile) => wordsChoice(tileName(tile), markOf(tile))),
    explanation: clueTo(shown),
  });
}

export function dragonForSuit(
  suit: Suit,
  shown: readonly Tile[],
  tiles: readonly Tile[],
): Exercise {
  const markOf = (tile: Tile): Mark => {
    if (tile === DRAGON_OF_SUIT[suit]) return RIGHT;
    const itsSuit = suitOfDragon(tile);
    return itsSuit
      ? wrong("wrong-dragon", `${pairing(itsSuit)} ${pairing(suit)}`)
      : wrong("wrong-tile", `You tapped ${theTile(tile)}, which is not a dragon. ${pairing(suit)}`);
  };
  return makeExercise({
    skill: "dragon-suits",
    prompt: `Tap the dragon that goes with ${suitWord(suit)}.`,
    rows: [{ label: suitWord(suit), groups: [[...shown]] }],
    input: "tiles",
    choices: tiles.map((tile) => tilesChoice([tile], markOf(tile))),
    explanation: pairing(suit),
  });
}

export function suitForDragon(suit: Suit, examples: (suit: Suit) => Tile[]): Exercise {
  return makeExercise({
    skill: "dragon-suits",
    prompt: "Which suit goes with this dragon?",
    rows: [{ label: null, groups: [[DRAGON_OF_SUIT[suit]]] }],
    input: "options",
    choices: SUITS.map((each) => ({
      words: suitWord(each),
      tiles: examples(each),
      mark: each === suit ? RIGHT : wrong("wrong-dragon", `${pairing(suit)} ${pairing(each)}`),
    })),
    explanation: pairing(suit),
  });
}

export function sampleOfSuit(suit: Suit): Tile[] {
  return [suitTile(2, suit), suitTile(5, suit), suitTile(8, suit)];
}

export function countCopies(tile: Tile): Exercise {
  const explanation = copiesFact(tile);
  const markOf = (count: number): Mark =>
    count === copiesOf(tile)
      ? RIGHT
      : wrong(
          "wrong-count",
          `There are ${count < copiesOf(tile) ? "more" : "fewer"} than that. ${explanation}`,
        );
  return makeExercise({
    skill: "tile-names",
    prompt: `How many ${tileName(tile)}s are in a full set of tiles?`,
    rows: [{ label: null, groups: [[tile]] }],
    input: "options",
    choices: COPY_COUNTS.map((count) => wordsChoice(String(count), markOf(count))),
    explanation,
  });
}

export function countLeft(tile: Tile, showing: readonly Tile[]): Exercise {
  const seen = countOf(showing, tile);
  const left = copiesOf(tile) - seen;
  const explanation = `${copiesFact(tile)} With ${numberWord(seen)} showing, that leaves ${left === 0 ? "none" : numberWord(left)}.`;
  const counts = Array.from({ length: copiesOf(tile) + 1 }, (_, count) => count);
  return makeExercise({
    skill: "tile-names",
    prompt: `How many more ${tileName(tile)}s are there, besides any you see here?`,
    rows: [{ label: "Showing on the table", groups: [[...showing]] }],
    input: "options",
    choices: counts.map((count) =>
      wordsChoice(String(count), count === left ? RIGHT : wrong("wrong-count", explanation)),
    ),
    explanation,
  });
}

function pairing(suit: Suit): string {
  return `The ${tileName(DRAGON_OF_SUIT[suit])} goes with ${suitWord(suit)}.`;
}

function copiesFact(tile: Tile): string {
  return `A full set has ${numberWord(copiesOf(tile))} ${tileName(tile)}s.`;
}
