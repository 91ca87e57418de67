import type { Card } from "@/engine/card/card";
import { checkWin, isWin } from "@/engine/game/endings/winning";
import type { Random } from "@/engine/random/random";
import { bestWin } from "@/engine/scoring/best-win";
import { judgeHandExercise } from "@/engine/teaching/exercises/authored/building";
import { wordsChoice } from "@/engine/teaching/exercises/choices";
import { makeExercise, RIGHT, wrong } from "@/engine/teaching/exercises/exercise";
import { cardOf } from "@/engine/teaching/exercises/one-line";
import { sortTiles } from "@/engine/tiles/sort";
import { withQuestion, type Drill, type DrillMaker } from "../drill";
import { nextNumber, otherSuit, strangeTile, strayJoker, withFlaw } from "../flaws";
import { exposureOf, makeHand, tilesOf, type MadeHand } from "../hands";

const FLAWS = {
  1: [strangeTile, otherSuit],
  2: [otherSuit, nextNumber, strayJoker],
  3: [otherSuit, nextNumber, strayJoker],
};

export const isThisMahJongg: DrillMaker = (card, level, random) => {
  const sound = makeHand(card, random, level === 1 ? random.below(3) : 2 + random.below(2));
  if (!sound) return null;
  const judge = level === 3 ? card : cardOf(sound.line);
  const spoiled = random
    .shuffle(FLAWS[level])
    .map((flaw) => withFlaw(sound, flaw, random))
    .find((each) => each && !isWin(judge, { rack: tilesOf(each), exposures: [] }));
  // A hand that can't be spoiled is passed over, or "yes" would be the better guess.
  const hand = spoiled && random.pick([sound, spoiled]);
  if (!hand) return null;
  if (level === 3) return againstTheWholeCard(card, hand, random);

  const exercise = judgeHandExercise(hand.line, tilesOf(hand));
  if (level === 1) return exercise;
  return withQuestion(exercise, {
    rows: [{ label: "Your hand", groups: [sortTiles(tilesOf(hand))] }],
  });
};

function againstTheWholeCard(card: Card, { groups }: MadeHand, random: Random): Drill | null {
  const sets = groups.filter(({ isSet, tiles, wanted }) => isSet && tiles[0] === wanted[0]);
  if (sets.length === 0) return null;
  const shown = random.pick(sets);
  const rack = sortTiles(tilesOf({ groups: groups.filter((group) => group !== shown) }));
  const hand = { rack, exposures: [exposureOf(shown)] };
  const refusal = checkWin(card, hand);
  const explanation = refusal?.reason ?? `All 14 tiles match ${bestWin(card, hand)?.line.id}.`;
  return makeExercise({
    skill: "winning-and-paying",
    situation: "You have just drawn. Look through the card for your line.",
    rows: [
      { label: "Exposed earlier", groups: [shown.tiles] },
      { label: "Your rack", groups: [rack] },
    ],
    prompt: "Is this hand Mah Jongg?",
    input: "options",
    choices: [
      wordsChoice("Yes, it matches a line", refusal ? wrong(refusal.code, explanation) : RIGHT),
      wordsChoice("No, not yet", refusal ? RIGHT : wrong("missed-call", explanation)),
    ],
    explanation,
  });
}
