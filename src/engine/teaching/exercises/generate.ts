import { isSet, type Card } from "@/engine/card/card";
import type { Random } from "@/engine/random/random";
import type { SkillId } from "@/engine/skills";
import { rightPicks, type Exercise } from "./exercise";
import { howManyToShow, mayICall, temptingJokers, whichToCall } from "./generators/calls";
import { neverPassed, orderOfPasses, whenToPassBlind } from "./generators/charleston";
import { firstGroupInAnySuit, newColorNewSuit, sameColorSameSuit } from "./generators/colors";
import {
  isNewsOrYear,
  jokersBesideNews,
  jokersBesidePairs,
  whichToExchange,
  whenToExchange,
} from "./generators/jokers";
import type { Generator } from "./generators/line-sample";
import { whichNumbers, whichZero } from "./generators/numbers";
import { findAFamily, findATile, findTheDragon, findTheSuit, nameATile } from "./generators/tiles";
import { howManyHidden, whatComesNext, whenToCall, whoGetsIt } from "./generators/turns";
import { whatDoIPay, whichTileWins } from "./generators/winning";
import { PRACTICE_CARD } from "./practice-card";

const TRIES_A_CARD = 40;

const NEWS = {
  skill: "news-and-years",
  concealed: false,
  wanted: isNewsOrYear,
  explanation:
    "NEWS and years are made of single tiles, so you may call one only when it gives you Mah Jongg.",
} as const;

const CONCEALED = {
  skill: "concealed-lines",
  concealed: true,
  wanted: isSet,
  explanation:
    "This line is marked C, for concealed. You may show no groups, and may call only the tile that gives you Mah Jongg.",
} as const;

const EXPOSED = {
  ...CONCEALED,
  concealed: false,
  explanation:
    "This line is marked X, so you may call a tile and show the group. Only a line marked C must stay hidden.",
} as const;

/** A generator listed twice is used twice as often. */
const GENERATORS = {
  "tile-names": [nameATile, findATile, findAFamily],
  "dragon-suits": [findTheDragon, findTheSuit],
  "colors-are-not-suits": [firstGroupInAnySuit, sameColorSameSuit, sameColorSameSuit],
  "two-colors-two-suits": [newColorNewSuit],
  "small-print": [whichNumbers],
  "soap-as-zero": [whichZero],
  "news-and-years": [
    jokersBesideNews,
    jokersBesideNews,
    mayICall({ ...NEWS, isLastTile: false }),
    mayICall({ ...NEWS, isLastTile: true }),
  ],
  "joker-places": [jokersBesidePairs],
  "what-to-call": [whichToCall],
  "concealed-lines": [
    mayICall({ ...CONCEALED, isLastTile: false }),
    mayICall({ ...CONCEALED, isLastTile: false }),
    mayICall({ ...CONCEALED, isLastTile: true }),
    mayICall({ ...EXPOSED, isLastTile: false }),
  ],
  "exposure-size": [howManyToShow],
  "dead-jokers": [temptingJokers],
  "joker-exchange": [whichToExchange, whenToExchange],
  "tile-count": [whatComesNext, howManyHidden],
  "call-timing": [whoGetsIt, whoGetsIt, whenToCall],
  "charleston-rules": [orderOfPasses, whenToPassBlind, neverPassed],
  "winning-and-paying": [whatDoIPay, whichTileWins],
} satisfies Partial<Record<SkillId, Generator[]>>;

/** The skills whose questions have one right answer. The rest are matters of judgment. */
export type RuleSkill = keyof typeof GENERATORS;

export const RULE_SKILLS = Object.keys(GENERATORS) as RuleSkill[];

/** A fresh question on one skill, from the learner's own card wherever it has a line that suits. */
export function generateExercise(skill: RuleSkill, card: Card, random: Random): Exercise {
  const generate = random.pick<Generator>(GENERATORS[skill]);
  for (const source of [card, PRACTICE_CARD]) {
    for (let tries = 0; tries < TRIES_A_CARD; tries++) {
      const exercise = generate(source, random);
      if (exercise && isFair(exercise)) return exercise;
    }
  }
  throw new Error(`No question could be made for ${skill}.`);
}

function isFair(exercise: Exercise): boolean {
  const rightOnes = rightPicks(exercise).length;
  return exercise.question.several ? rightOnes > 0 : rightOnes === 1;
}
