import { describe, expect, test } from "vitest";
import { STANDARD_RULES } from "@/engine/game/rules";
import { arrangedDeal, move, testCard } from "@/engine/game/testing/positions";
import { roundDriver, UNSURE } from "@/server/learning/drills/testing/answer-rounds";
import { queuePosition } from "@/server/people/evidence/review-queue";
import { DAY } from "@/server/platform/clock";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const { db } = school.platform;
const { rightAnswer, reply, start, finish } = roundDriver(school);

async function afterAMiss() {
  const student = await school.guest();
  const { next } = await reply(student, await start(student, "who-pays"), UNSURE);
  await reply(student, next, UNSURE);
  return student;
}

async function daysToNextReview({ api }) {
  const { ideas, nextDueAt } = await api.review.today();
  expect(ideas).toBe(0);
  return (Date.parse(nextDueAt) - school.clock.now().getTime()) / DAY;
}

describe("a missed idea", () => {
  test("is due at once, and once only, as a question on the same skill", async () => {
    const student = await afterAMiss();
    expect(await student.api.review.today()).toMatchObject({ ideas: 1, positions: 0 });
    expect(await student.api.review.start()).toMatchObject({
      total: 1,
      asked: { question: { skill: "winning-and-paying" } },
    });
  });

  test("waits longer after each right answer, and comes back sooner after a miss", async () => {
    const student = await afterAMiss();
    await finish(student, await student.api.review.start());
    const first = await daysToNextReview(student);
    expect(await student.api.review.start()).toBeNull();

    school.clock.advance(first * DAY);
    await finish(student, await student.api.review.start());
    const second = await daysToNextReview(student);
    expect(second).toBeGreaterThan(first);

    await reply(student, await start(student, "is-this-mah-jongg"), UNSURE);
    expect(await daysToNextReview(student)).toBeLessThan(first);
  });

  test("does not come from the placement quiz, which asks what has not been taught", async () => {
    const { api } = await school.guest();
    const { placementId } = await api.placement.start({ background: "a-little" });
    await api.placement.answer({ placementId, number: 1, answer: UNSURE });
    expect(await api.review.today()).toMatchObject({ ideas: 0 });
  });
});

describe("a decision from the student's own game", () => {
  const deal = arrangedDeal({ racks: { 1: "F F 1B 1B 1B 1B 2B 2B 3B 3B N 7C 9D" } });
  const position = { card: testCard.text, rules: STANDARD_RULES, deal, moves: [] };
  const queue = ({ id }, changes) =>
    queuePosition(db, {
      personId: id,
      position: { ...position, ...changes },
      seat: 1,
      now: school.clock.now(),
    });

  test("is queued once, shows only the student's own tiles, and is marked by the coach", async () => {
    const student = await school.guest();
    await queue(student);
    await queue(student);
    const round = await student.api.review.start();
    expect(round).toMatchObject({ total: 1, asked: { fromOwnGame: true, question: { rows: [] } } });
    const shown = round.asked.question.choices.flatMap(({ tiles }) => tiles);
    expect(shown.toSorted()).toEqual(deal.racks[1].toSorted());

    const { verdict } = await reply(student, round, await rightAnswer(round));
    expect(verdict.correct).toBe(true);
    expect(verdict.right.map((pick) => shown[pick]).sort()).toEqual(["7C", "9D", "N"]);
    expect(await student.api.review.today()).toMatchObject({ positions: 0 });
  });

  test("is dropped if it leaves nothing to decide", async () => {
    const student = await school.guest();
    await queue(student, { moves: [move("1 pass N 7C 9D")] });
    expect(await student.api.review.start()).toBeNull();
    expect(await student.api.review.today()).toMatchObject({ positions: 0 });
  });
});
