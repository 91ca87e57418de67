import { describe, expect, test } from "vitest";
import { isAboutAsGood } from "@/engine/coach/grading";
import { judgedView } from "@/engine/coach/seat-analysis";
import { judgeMove, rankChoices } from "@/engine/judgment/rank-choices";
import { randomFrom } from "@/engine/random/random";
import { SKILL_IDS } from "@/engine/skills";
import { cardFrom, houseCard, starterCard } from "@/engine/testing/cards";
import { fitsTheBox } from "@/engine/tiles/tile-set";
import { rightPicks } from "../exercises/exercise";
import { answerProblem } from "../exercises/question";
import { DRILL_IDS, LEVELS } from "./catalog";
import { generateDrill, generateForSkill, generateRound } from "./generate-drill";
import { gradeDrill } from "./grade-drill";
import { RIGHT_CHOICES, RIGHT_TOGETHER } from "./testing/confirm";

const QUESTIONS = 1000;
const MOST_FOR_ONE_ANSWER = 0.6;

const picked = (picks) => ({ kind: "picked", picks });
const tilesAt = ({ question }, picks) => picks.flatMap((pick) => question.choices[pick].tiles);

/** Shuffling the choices does not make a question new. */
function gistOf({ question: { choices, line, ...rest } }) {
  const named = choices.map((choice) => [choice.words, choice.tiles, choice.line?.id].join());
  return JSON.stringify([rest, line?.id, named.sort()]);
}

/** The share that the best fixed answer would get: the same places, or the same words or tiles. */
function bestFixedShare(drills) {
  const wins = new Map();
  for (const drill of drills) {
    const right = rightPicks(drill);
    const answers = (drill.question.several ? [right] : right.map((pick) => [pick])).flatMap(
      (picks) => [
        `places ${picks}`,
        `from the end ${picks.map((pick) => drill.marks.length - pick)}`,
        picks
          .map((pick) => drill.question.choices[pick])
          .map(({ words, tiles, line }) => [words, tiles, line?.id].join())
          .sort()
          .join(),
      ],
    );
    for (const answer of new Set(answers)) wins.set(answer, (wins.get(answer) ?? 0) + 1);
  }
  return Math.max(...wins.values()) / drills.length;
}

function isConfirmed(id, drill, card) {
  if (RIGHT_TOGETHER[id]) return RIGHT_TOGETHER[id](drill, tilesAt(drill, rightPicks(drill)), card);
  return RIGHT_CHOICES[id](drill, card).join() === drill.marks.map(({ right }) => right).join();
}

describe.each([
  ["Starter Card", starterCard],
  ["House Card", houseCard],
])("on the %s", (name, card) => {
  test.each(DRILL_IDS)(
    "1,000 questions of %s are right, varied and can't be gamed",
    (id) => {
      const random = randomFrom(`${name}/${id}`);
      const made = Array.from({ length: QUESTIONS }, (_, count) =>
        generateDrill(id, LEVELS[count % LEVELS.length], card, random),
      );
      const drills = made.map(({ drill }) => drill);

      expect(made.filter((each) => each.card !== card)).toHaveLength(0);
      expect(drills.find((drill) => !isConfirmed(id, drill, card))).toBeUndefined();
      expect(
        drills.find(
          ({ question }) =>
            !fitsTheBox(question.rows.flatMap(({ groups }) => groups.flat()).filter(Boolean)),
        ),
      ).toBeUndefined();
      if (id !== "name-the-tile") {
        expect(new Set(drills.map(gistOf)).size).toBeGreaterThan(0.7 * QUESTIONS);
      }
      for (const level of LEVELS) {
        const atLevel = drills.filter((_, count) => LEVELS[count % LEVELS.length] === level);
        expect(bestFixedShare(atLevel), `level ${level}`).toBeLessThan(MOST_FOR_ONE_ANSWER);
      }
    },
    120_000,
  );
});

describe("a pass", () => {
  const random = randomFrom("passes");
  const drills = Array.from(
    { length: 60 },
    (_, count) => generateDrill("pass-three", LEVELS[count % 3], starterCard, random).drill,
  );

  test("is right exactly when the coach finds it about as good as its own", () => {
    const outcomes = drills.map((drill) => {
      const [first, second] = rightPicks(drill);
      const third = random.pick(
        [...drill.marks.keys()].filter(
          (pick) => !drill.marks[pick].right && tilesAt(drill, [pick])[0] !== "J",
        ),
      );
      const picks = [first, second, third];
      const view = judgedView(drill.view);
      const judged = judgeMove(starterCard, view, { do: "pass", tiles: tilesAt(drill, picks) });
      const { correct } = gradeDrill(starterCard, drill, picked(picks));
      expect(correct).toBe(isAboutAsGood(judged, rankChoices(starterCard, view)[0]));
      return correct;
    });
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
  });

  test("of the last three tiles on the rack is usually wrong", () => {
    const lucky = drills.filter(
      (drill) => gradeDrill(starterCard, drill, picked([10, 11, 12])).correct,
    );
    expect(lucky.length / drills.length).toBeLessThan(0.5);
  });

  test("with a joker in it is told the rule", () => {
    const drill = drills.find(({ view }) => view.rack.includes("J"));
    const joker = drill.question.choices.findIndex(({ tiles }) => tiles[0] === "J");
    const verdict = gradeDrill(starterCard, drill, picked([joker, ...rightPicks(drill).slice(1)]));
    expect(verdict).toMatchObject({ correct: false, explanation: expect.stringMatching(/joker/i) });
  });
});

test.each(DRILL_IDS)(
  "a stored round of %s accepts its own answers, even on a card of one line",
  (id) => {
    const tiny = cardFrom("[Pairs]\n11a 22a 33a 44a 55a 66a 77a | C 50");
    for (const level of LEVELS) {
      const round = generateRound(id, level, tiny, randomFrom(`${id}/${level}`));
      expect(round).toHaveLength(10);
      for (const { drill, card } of round) {
        const stored = JSON.parse(JSON.stringify(drill));
        const answer = picked(rightPicks(stored).slice(0, stored.question.several ? undefined : 1));
        expect(answerProblem(stored.question, answer)).toBeNull();
        expect(gradeDrill(card, stored, answer).correct).toBe(true);
      }
    }
  },
  30_000,
);

test.each(SKILL_IDS)("there is a question to review %s with", (skill) => {
  expect(generateForSkill(skill, starterCard, randomFrom(skill)).drill.question.skill).toBe(skill);
});
