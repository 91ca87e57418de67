import type { Group } from "@/engine/card/card";
import { isNumberSymbol } from "@/engine/card/symbols";
import { isWin } from "@/engine/game/endings/winning";
import { numberWord } from "@/engine/game/wording";
import { tileName } from "@/engine/tiles/names";
import {
  FLOWER,
  isSuitTile,
  JOKER,
  RANKS,
  rankOf,
  suitOf,
  suitTile,
  type Rank,
  type Tile,
} from "@/engine/tiles/tile";
import { tilesChoice, wordsChoice } from "../choices";
import { makeExercise, needed, RIGHT, wrong, type Mark } from "../exercise";
import { handOf, isMixed, pickSample, rowWithout, type Generator } from "./line-sample";

const SOAP: Tile = "WD";
const ZERO_RULE =
  "A 0 on the card is always the Soap, the White Dragon. As a zero it goes with any suit.";

export const whichNumbers: Generator = (card, random) => {
  const sample = pickSample(card, random, (groups) =>
    [2, 3, 4, 5].includes(numbersIn(groups).length),
  );
  if (!sample) return null;
  const printed = numbersIn(sample.groups);
  const hand = sample.groups.flatMap(({ tiles }) => tiles);
  const { slide } = sample.line.options;
  const explanation = slideRule(slide);

  const markOf = (numbers: Rank[]): Mark => {
    const rack = hand.map((tile) =>
      isSuitTile(tile)
        ? suitTile(numbers[printed.indexOf(rankOf(tile))] ?? rankOf(tile), suitOf(tile))
        : tile,
    );
    if (isWin(sample.card, { rack, exposures: [] })) {
      return needed("wrong-numbers", `${numbers.join(", ")} would work too. ${explanation}`);
    }
    const wraps = slide !== null && numbers.join() !== numbers.toSorted().join();
    const why = wraps ? "Numbers stop at 9, and never go around to 1." : explanation;
    return wrong("wrong-numbers", `${numbers.join(", ")} won't work. ${why}`);
  };

  const pastNine = RANKS.length + 1 - Math.max(...printed);
  const others = random.shuffle(RANKS.filter((step) => step !== pastNine && step < RANKS.length));
  const inRange = others.filter((step) => step < pastNine);
  const steps = new Set([0, pastNine % RANKS.length, ...inRange.slice(0, 1), ...others]);
  const candidates = random
    .shuffle([...steps].slice(0, 4))
    .map((step) => printed.map((rank) => movedUp(rank, step)));
  // 6, 9, 3 is only 3, 6, 9 in another order, which would make a trick question.
  const distinct = new Set(candidates.map((numbers) => numbers.toSorted().join()));
  if (distinct.size < candidates.length) return null;
  return makeExercise({
    skill: "small-print",
    situation: "Here is a line from a card. Read its small print too.",
    line: sample.line,
    prompt: "Which numbers could you use to make this line?",
    input: "options",
    several: true,
    choices: candidates.map((numbers) => wordsChoice(numbers.join(", "), markOf(numbers))),
    explanation,
  });
};

export const whichZero: Generator = (card, random) => {
  const sample = pickSample(card, random, (groups) => groups.some(hasZero));
  if (!sample) return null;
  const missing = random.pick(sample.groups.filter(hasZero));
  const row = rowWithout(sample, missing);
  const zeros: Tile[] = [SOAP, random.pick(["RD", "GD"]), FLOWER, JOKER];
  return makeExercise({
    skill: "soap-as-zero",
    situation: "You are playing this line, and need one more group.",
    line: sample.line,
    rows: [row],
    prompt: `Which of these makes the ${missing.symbols}?`,
    input: "options",
    choices: random.shuffle(zeros).map((zero) => {
      const tiles = missing.tiles.map((tile) => (tile === SOAP ? zero : tile));
      const mark = isWin(sample.card, handOf(row, tiles))
        ? RIGHT
        : wrong("wrong-zero", `A ${tileName(zero)} can't be the zero here. ${ZERO_RULE}`);
      return tilesChoice(tiles, mark);
    }),
    explanation: ZERO_RULE,
  });
};

function slideRule(slide: number | null): string {
  if (slide === null) {
    return "The small print doesn't say that the numbers may move, so you must use the very numbers printed.";
  }
  return slide === 1
    ? "This line may start on another number, as long as the numbers keep their spacing and stay within 1 to 9."
    : `This line's numbers may move up or down together, but only ${numberWord(slide)} at a time, and must stay within 1 to 9.`;
}

function numbersIn(groups: readonly Group[]): Rank[] {
  const symbols = groups.flatMap((group) => [...group.symbols]).filter(isNumberSymbol);
  return RANKS.filter((rank) => symbols.includes(String(rank)));
}

/** Goes around from 9 to 1, as beginners wish they could. */
function movedUp(rank: Rank, step: number): Rank {
  return RANKS[(rank - 1 + step) % RANKS.length] as Rank;
}

function hasZero(group: Group): boolean {
  return isMixed(group) && group.symbols.includes("0") && /^\d+$/.test(group.symbols);
}
