import { expect, test } from "vitest";
import { advise } from "@/engine/coach/advise";
import { starterCard } from "@/engine/testing/cards";
import { JOBS } from "@/server/api/jobs";
import { DAY, MINUTE } from "@/server/platform/clock";
import { sendScheduledJobs } from "@/server/platform/jobs/job-schedule";
import { nearlyWonTable } from "@/server/play/tables/testing/nearly-won";
import { seatedTable } from "@/server/play/tables/testing/seated-table";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const { db } = school.platform;

const STUDIES = JOBS.filter(({ name }) => name.startsWith("study-"));

async function letPass(time) {
  school.clock.advance(time);
  await sendScheduledJobs(school.platform, STUDIES);
  await school.runJobs();
}

function blunderIn(view) {
  const choices = view.ask === "turn" ? advise(starterCard, view).choices : [];
  return choices.find(({ grade, move }) => grade === "costly" && move.do === "discard")?.move;
}

test("a finished game feeds its player's judgment skills and review, once", async () => {
  const {
    players: [student],
    playUntil,
    send,
    gameId,
  } = await seatedTable(school, { people: 1 });
  const judged = () =>
    db.attempt.findMany({ where: { gameId, skill: { in: ["what-to-pass", "choosing-a-line"] } } });

  const { view } = await playUntil((game) => blunderIn(game.view));
  await send(student, blunderIn(view));
  await letPass(MINUTE);
  expect(await judged()).toEqual([]);

  // The rest of the game would add only time.
  await db.game.update({ where: { id: gameId }, data: { finishedAt: school.clock.now() } });
  await student.api.students.home();
  await school.runJobs();
  expect(await judged(), "the home page neither waits for the coach nor sends a job").toEqual([]);
  await letPass(MINUTE);
  expect(await judged()).not.toEqual([]);
  await student.api.review.today();
  const attempts = await judged();
  expect(attempts).toContainEqual(
    expect.objectContaining({ correct: false, answer: blunderIn(view) }),
  );
  expect(new Set(attempts.map(({ question, skill }) => `${question.move} ${skill}`)).size).toBe(
    attempts.length,
  );

  const { skills } = await student.api.students.home();
  expect(skills.find(({ skill }) => skill === "what-to-pass").tried).toBeGreaterThanOrEqual(3);
  expect(await judged()).toHaveLength(attempts.length);

  const { id } = await student.api.review.start();
  const { questions } = await db.round.findUnique({ where: { id } });
  const faced = questions
    .filter(({ item }) => item.fromHerGame)
    .map(({ drill }) => drill.view.rack);
  expect(faced).toContainEqual(view.rack);
}, 60_000);

test("the review waits for the coach, even with a job on the same game", async () => {
  const { players, playUntil, gameId } = await seatedTable(school, { people: 1 });
  const [student] = players;
  await playUntil((game) => game.view.ask === "turn");
  await db.game.update({ where: { id: gameId }, data: { finishedAt: school.clock.now() } });
  const passes = () => db.attempt.findMany({ where: { gameId, skill: "what-to-pass" } });

  const [atReview] = await Promise.all([student.api.review.today().then(passes), letPass(MINUTE)]);
  expect(atReview).not.toEqual([]);
  const moves = (await passes()).map(({ question }) => question.move);
  expect(moves).toEqual([...new Set(moves)]);
});

test("a game that the coach can't follow is passed over", async () => {
  const { playUntil, gameId } = await seatedTable(school, { people: 1 });
  await playUntil((game) => game.view.ask === "turn");
  await db.gameAction.updateMany({
    where: { gameId },
    data: { move: { do: "discard", tile: "J" } },
  });
  await db.game.update({ where: { id: gameId }, data: { finishedAt: school.clock.now() } });

  await letPass(MINUTE);
  expect(await db.studiedGame.count({ where: { gameId } })).toBe(1);
});

test("the teacher sees the coach's skills though the student never comes back", async () => {
  const { teacher, winner, classId, tableId, gameId, movesBeforeWin, win } =
    await nearlyWonTable(school);

  async function passesSeen() {
    const { skills } = await teacher.api.progress.ofStudent({ classId, personId: winner.id });
    return skills.find(({ skill }) => skill === "what-to-pass")?.tried ?? 0;
  }

  await win();
  await letPass(MINUTE);
  const once = await passesSeen();
  expect(once).toBeGreaterThan(0);

  await teacher.api.room.rewind({ classId, tableId, gameId, moveCount: movesBeforeWin });
  await win();
  await letPass(MINUTE);
  expect(await passesSeen()).toBe(once);
});

test("a game from before the school was switched off is studied, under its own date", async () => {
  const { gameId, win } = await nearlyWonTable(school);
  await win();
  const { finishedAt } = await db.game.findUnique({ where: { id: gameId } });
  await letPass(7 * DAY);
  const passes = await db.attempt.findMany({ where: { gameId, skill: "what-to-pass" } });
  expect(new Set(passes.map(({ createdAt }) => Number(createdAt)))).toEqual(
    new Set([Number(finishedAt)]),
  );
});

test("nothing is learned about a deleted account", async () => {
  const { winner, gameId, win } = await nearlyWonTable(school);
  await win();
  await winner.api.privacy.deleteAccount({ confirmation: "DELETE" });
  await letPass(DAY);
  expect(await db.attempt.count({ where: { gameId, skill: "what-to-pass" } })).toBe(0);
});
