import { expect, test } from "vitest";
import { advise } from "@/engine/coach/advise";
import { starterCard } from "@/engine/testing/cards";
import { seatedTable } from "@/server/tables/testing/seated-table";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const { db } = school.platform;

function blunderIn(view) {
  const choices = view.ask === "turn" ? advise(starterCard, view).choices : [];
  return choices.find(({ grade, move }) => grade === "costly" && move.do === "discard")?.move;
}

test("a finished game feeds her judgment skills and her review, once", async () => {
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
  await student.api.students.home();
  expect(await judged()).toEqual([]);

  // The rest of the game would add only time.
  await db.game.update({ where: { id: gameId }, data: { finishedAt: school.clock.now() } });
  await student.api.students.home();
  await student.api.students.home();
  expect(await judged(), "the home page does not wait for the coach").toEqual([]);
  await school.runJobs();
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

  await student.api.students.home();
  const [atReview] = await Promise.all([student.api.review.today().then(passes), school.runJobs()]);
  expect(atReview).not.toEqual([]);
  const moves = (await passes()).map(({ question }) => question.move);
  expect(moves).toEqual([...new Set(moves)]);
});

test("a game that the coach can't follow is passed over", async () => {
  const { players, playUntil, gameId } = await seatedTable(school, { people: 1 });
  await playUntil((game) => game.view.ask === "turn");
  await db.gameAction.updateMany({
    where: { gameId },
    data: { move: { do: "discard", tile: "J" } },
  });
  await db.game.update({ where: { id: gameId }, data: { finishedAt: school.clock.now() } });

  await players[0].api.students.home();
  await school.runJobs();
  expect(await db.studiedGame.count({ where: { gameId } })).toBe(1);
});
