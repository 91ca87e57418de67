import { tilesChoice, wordsChoice } from "@/engine/teaching/exercises/choices";
import { makeExercise, RIGHT, wrong } from "@/engine/teaching/exercises/exercise";
import { narrowedTo } from "@/engine/teaching/exercises/one-line";
import { lineFault } from "@/engine/teaching/exercises/puzzles/line-fault";
import type { DrillMaker } from "../drill";
import {
  nextNumber,
  otherSuit,
  SKILL_OF_MISTAKE,
  strangeTile,
  strayJoker,
  withFlaw,
} from "../flaws";
import { makeHand, readingSkill, tilesOf, type MadeGroup, type MadeHand } from "../hands";

const FLAWS = {
  1: [strangeTile],
  2: [otherSuit],
  3: [otherSuit, nextNumber, strayJoker, strayJoker, null],
};

export const spotTheError: DrillMaker = (card, level, random) => {
  const sound = makeHand(card, random, level === 3 ? 2 : random.below(2));
  const flaw = random.pick(FLAWS[level]);
  const hand = sound && flaw ? withFlaw(sound, flaw, random) : sound;
  if (!hand) return null;
  const fault = lineFault(hand.line, tilesOf(hand));
  if (flaw && !fault) return null;

  const explanation =
    fault?.explanation ??
    "All 14 tiles match the line, and each joker is in a group of three or more of the same tile.";
  const missed = wrong(fault?.mistake ?? "wrong-tile", explanation);
  const choices = hand.groups.map((group) =>
    tilesChoice(group.tiles, fault && isToBlame(hand, group) ? RIGHT : missed),
  );
  const allIsWell = wordsChoice("None. The hand is right", fault ? missed : RIGHT);
  return makeExercise({
    skill: (fault && SKILL_OF_MISTAKE[fault.mistake]) ?? readingSkill(hand.line),
    situation: "A player lays out these groups, in order, for this line.",
    line: hand.line,
    prompt: "Which group needs to change?",
    input: "options",
    choices: level === 3 ? [...choices, allIsWell] : choices,
    explanation,
  });
};

/** Where two groups clash, changing either may mend the hand, and then both are right answers. */
function isToBlame({ line, groups }: MadeHand, suspect: MadeGroup): boolean {
  const rest = groups.flatMap((group) =>
    group.tiles.map((tile) => (group === suspect ? null : tile)),
  );
  return narrowedTo(line, rest).targets.length > 0;
}
