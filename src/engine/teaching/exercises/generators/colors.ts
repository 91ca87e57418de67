import { isOneSymbol, type Card, type Group } from "@/engine/card/card";
import { candidateTargets } from "@/engine/card/expand";
import { targetGroups } from "@/engine/card/lay-out";
import { isNumberSymbol, symbolTile } from "@/engine/card/symbols";
import { isWin } from "@/engine/game/endings/winning";
import type { Random } from "@/engine/random/random";
import { SUITS, type Suit, type Tile } from "@/engine/tiles/tile";
import { tilesChoice } from "../choices";
import { makeExercise, needed, wrong, type Exercise, type Fault } from "../exercise";
import { suitWord } from "../tile-facts";
import { handOf, pickSample, rowWithout, type Generator } from "./line-sample";

const ANY_SUIT = "A color on the card never names a suit. You choose which suit it stands for.";

export const firstGroupInAnySuit: Generator = (card, random) => {
  const sample = pickSample(card, random, (groups) => groups.some(isNumberGroup));
  if (!sample) return null;
  const group = random.pick(sample.groups.filter(isNumberGroup));
  const place = sample.groups.indexOf(group);
  const starts = [...candidateTargets(sample.line)].map(
    (target) => targetGroups(sample.line, target)[place]?.tiles[0],
  );
  return makeExercise({
    skill: "colors-are-not-suits",
    situation: "Here is a line from a card. You have not collected any tiles for it yet.",
    line: sample.line,
    prompt: `Which of these could you use for the ${group.symbols}?`,
    input: "options",
    several: true,
    choices: random.shuffle(SUITS).map((suit) => {
      const tiles = inSuit(group, suit);
      const mark = starts.includes(tiles[0])
        ? needed("color-as-suit", `${suitWord(suit)} would work too. ${ANY_SUIT}`)
        : wrong("wrong-tile", `This line can't be made with those ${suitWord(suit)}.`);
      return tilesChoice(tiles, mark);
    }),
    explanation: ANY_SUIT,
  });
};

export const sameColorSameSuit: Generator = (card, random) =>
  finishInASuit(card, random, "colors-are-not-suits", sharesItsColor, {
    mistake: "one-color-two-suits",
    explanation:
      "Groups printed in the same color must all be in one suit, whichever suit you began with.",
  });

export const newColorNewSuit: Generator = (card, random) =>
  finishInASuit(card, random, "two-colors-two-suits", hasItsOwnColor, {
    mistake: "two-colors-one-suit",
    explanation:
      "The missing group has a color of its own, so it needs a suit that you have not used for another color.",
  });

function finishInASuit(
  card: Card,
  random: Random,
  skill: "colors-are-not-suits" | "two-colors-two-suits",
  suits: (group: Group, groups: readonly Group[]) => boolean,
  { mistake, explanation }: Fault,
): Exercise | null {
  const isAsked = (group: Group, _: number, groups: readonly Group[]): boolean =>
    isNumberGroup(group) && suits(group, groups);
  const sample = pickSample(card, random, (groups) => groups.some(isAsked));
  if (!sample) return null;
  const missing = random.pick(sample.groups.filter(isAsked));
  const row = rowWithout(sample, missing);
  return makeExercise({
    skill,
    situation: "You are playing this line, and need one more group.",
    line: sample.line,
    rows: [row],
    prompt: "Which of these would finish your hand?",
    input: "options",
    several: true,
    choices: random.shuffle(SUITS).map((suit) => {
      const tiles = inSuit(missing, suit);
      const mark = isWin(sample.card, handOf(row, tiles))
        ? needed("color-as-suit", `${suitWord(suit)} would work too. ${explanation}`)
        : wrong(mistake, `${suitWord(suit)} won't work here. ${explanation}`);
      return tilesChoice(tiles, mark);
    }),
    explanation,
  });
}

function isNumberGroup({ symbols }: Group): boolean {
  return isOneSymbol(symbols) && isNumberSymbol(symbols.charAt(0));
}

function sharesItsColor(group: Group, groups: readonly Group[]): boolean {
  return groups.some((other) => other !== group && other.color === group.color);
}

function hasItsOwnColor(group: Group, groups: readonly Group[]): boolean {
  return !sharesItsColor(group, groups) && groups.some((other) => other !== group && other.color);
}

function inSuit({ symbols }: Group, suit: Suit): Tile[] {
  return [...symbols].map((symbol) => symbolTile(symbol, suit));
}
