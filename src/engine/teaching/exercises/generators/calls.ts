import { isSet, type Card, type Group } from "@/engine/card/card";
import { isWin } from "@/engine/game/endings/winning";
import { checkExposure } from "@/engine/game/exposing";
import type { Refusal } from "@/engine/game/refusal";
import { numberWord } from "@/engine/game/wording";
import type { Random } from "@/engine/random/random";
import { tileName } from "@/engine/tiles/names";
import { JOKER, SUIT_TILES, type Tile } from "@/engine/tiles/tile";
import { tilesChoice, wordsChoice } from "../choices";
import { makeExercise, needed, RIGHT, wrong, type Exercise, type Mark } from "../exercise";
import { aTile } from "../tile-facts";
import { exposuresRow, withJoker } from "./jokers";
import {
  handOf,
  isMixed,
  isOpen,
  isPairOrSingle,
  lastTile,
  pickSample,
  rowShortOf,
  type Generator,
  type LineSample,
  type SampleGroup,
} from "./line-sample";
import { callRefusal } from "./trial-table";

const CALL_RULE =
  "You may call a discard to finish a group of three or more of the same tile. For a pair or a single, you may call only if it gives you Mah Jongg.";
const DEAD_JOKER_RULE =
  "You may call a real tile to finish a group of your own. You may never call a thrown joker, or call a tile just to trade it for a joker.";

export const whichToCall: Generator = (card, random) => {
  const sample = pickSample(
    card,
    random,
    (groups, line) => isOpen(groups, line) && groups.some(isPairOrSingle),
  );
  if (!sample) return null;
  const exact = random.pick(sample.groups.filter(isPairOrSingle));
  const set = random.pick(sample.groups.filter(isSet));
  const third = random.shuffle(
    sample.groups.filter((group) => group !== exact && group !== set && !isMixed(group)),
  );
  const short = [exact, set, ...third.slice(0, 1)];
  const tiles = short.map(lastTile);
  if (new Set(tiles).size < tiles.length) return null;

  const row = rowShortOf(sample, short);
  return makeExercise({
    skill: "what-to-call",
    situation: "You are playing this line, and still need a few tiles.",
    line: sample.line,
    rows: [row],
    prompt: "Tap each tile that you could call if someone threw it now.",
    input: "tiles",
    several: true,
    choices: random
      .shuffle(tiles)
      .map((tile) =>
        tilesChoice([tile], callMark(tile, callRefusal(sample.card, handOf(row), tile))),
      ),
    explanation: CALL_RULE,
  });
};

export const temptingJokers: Generator = (card, random) => {
  const sample = pickSample(
    card,
    random,
    (groups, line) => isOpen(groups, line) && groups.filter(isSet).length > 1,
  );
  if (!sample) return null;
  const short = random.shuffle(sample.groups.filter(isSet)).slice(0, 2);
  const row = rowShortOf(sample, short);
  const hand = handOf(row);
  const swap = random.pick(SUIT_TILES.filter((tile) => !hand.rack.includes(tile)));
  const tiles = [...new Set(short.slice(random.below(2)).map(lastTile)), swap, JOKER] as Tile[];
  const markOf = (tile: Tile): Mark => {
    const refusal = callRefusal(sample.card, hand, tile);
    if (tile !== swap || !refusal) return callMark(tile, refusal);
    return wrong(
      "call-to-exchange",
      `You can't call the ${tileName(swap)} just to trade it for East's joker. A called tile must go into a group of your own.`,
    );
  };
  return makeExercise({
    skill: "dead-jokers",
    situation: "You are playing this line, and need two more tiles.",
    line: sample.line,
    rows: [row, exposuresRow([withJoker(swap, random)])],
    prompt: "Tap each tile that you could call if someone threw it now.",
    input: "tiles",
    several: true,
    choices: random.shuffle(tiles).map((tile) => tilesChoice([tile], markOf(tile))),
    explanation: DEAD_JOKER_RULE,
  });
};

export const howManyToShow: Generator = (card, random) => {
  const sample = pickSample(card, random, isOpen);
  if (!sample) return null;
  const group = random.pick(sample.groups.filter(isSet));
  const tile = lastTile(group);
  const held: Tile[] = [tile, tile, JOKER, JOKER];
  const others = sample.groups.filter((each) => each !== group).flatMap(({ tiles }) => tiles);
  const hand = { rack: [...held, ...others], exposures: [] };
  const explanation = `This line needs ${numberWord(group.tiles.length)} ${tileName(tile)}s. You must show the whole group at once, with jokers if need be, because you can't change it later.`;
  const choices = held.map((_, extra) => {
    const tiles = held.slice(0, extra + 1);
    const refusal = checkExposure(sample.card, hand, tile, tiles);
    return tilesChoice([tile, ...tiles], refusal ? wrong(refusal.code, explanation) : RIGHT);
  });
  const rightSizes = choices.filter(({ mark }) => mark.right).map(({ tiles }) => tiles.length);
  if (rightSizes.join() !== String(group.tiles.length)) return null;
  return makeExercise({
    skill: "exposure-size",
    situation: `You are playing this line, and you call ${aTile(tile)} for its ${group.symbols}.`,
    line: sample.line,
    rows: [
      { label: "You called", groups: [[tile]] },
      { label: "Among your tiles", groups: [held] },
    ],
    prompt: "What do you show on top of your rack?",
    input: "options",
    choices: random.shuffle(choices),
    explanation,
  });
};

export interface CallCase {
  skill: "concealed-lines" | "news-and-years";
  concealed: boolean;
  /** The group that the discard belongs to. */
  wanted: (group: Group) => boolean;
  /** Whether the discard is the last tile that the hand needs. */
  isLastTile: boolean;
  explanation: string;
}

/** One discard, and three things that the learner might do with it. */
export function mayICall(callCase: CallCase): Generator {
  return (card: Card, random: Random): Exercise | null => {
    const { skill, concealed, wanted, isLastTile, explanation } = callCase;
    const sample = pickSample(
      card,
      random,
      (groups, line) => line.concealed === concealed && groups.some(wanted),
    );
    if (!sample) return null;
    const group = random.pick(sample.groups.filter(wanted));
    const tile = lastTile(group);
    const row = rowShortOf(
      sample,
      isLastTile ? [group] : [group, ...twoOthers(sample, group, random)],
    );
    const wins = isWin(sample.card, handOf(row, [tile]));
    const refusal = callRefusal(sample.card, handOf(row), tile);
    if (!refusal && (wins || !isSet(group))) return null;

    const showMistake = refusal && !isSet(group) ? "call-mixed-group" : refusal?.code;
    return makeExercise({
      skill,
      situation: "You are playing this line, and another player throws a tile that you need.",
      line: sample.line,
      rows: [row, { label: "Just thrown", groups: [[tile]] }],
      prompt: `What may you do with the ${tileName(tile)}?`,
      input: "options",
      choices: random.shuffle([
        wordsChoice(
          "Call it for Mah Jongg",
          wins
            ? RIGHT
            : wrong("false-mah-jongg", `You would still be short of Mah Jongg. ${explanation}`),
        ),
        wordsChoice(
          "Call it and show that group",
          showMistake ? wrong(showMistake, explanation) : RIGHT,
        ),
        wordsChoice(
          "Nothing. I can't call it",
          refusal && !wins ? RIGHT : wrong("missed-call", `You may call it. ${explanation}`),
        ),
      ]),
      explanation,
    });
  };
}

function twoOthers({ groups }: LineSample, group: SampleGroup, random: Random): SampleGroup[] {
  return random.shuffle(groups.filter((other) => other !== group)).slice(0, 2);
}

function callMark(tile: Tile, refusal: Refusal | null): Mark {
  if (refusal) return wrong(refusal.code, refusal.reason);
  return needed(
    "missed-call",
    `You could call the ${tileName(tile)} too, because it finishes a group of three or more.`,
  );
}
