import { expect, it } from "vitest";
import { after, MINUTE } from "@/server/platform/clock";
import { openSchool } from "@/server/testing/school";

const school = await openSchool();
const { db } = school.platform;

it("adds up all of a student's games, and lists them a page at a time", async () => {
  const { teacher, classId, tableId, students } = await school.classroom(["Sample Player"]);
  const personId = students[0].id;
  const { cardVersionId } = await db.table.findUnique({ where: { id: tableId } });
  // The latest game is game-0, and every third is a win.
  const games = Array.from({ length: 60 }, (_, back) => {
    const at = after(school.clock.now(), -back * MINUTE);
    const result = { winner: back % 3, line: "Runs #1" };
    const times = { promptedAt: at, startedAt: at, finishedAt: at };
    const rest = { tableId, cardVersionId, number: 60 - back, deal: {}, state: {} };
    return { id: `game-${back}`, result, ...times, ...rest };
  });
  await db.game.createMany({ data: games });
  await db.gameSeat.createMany({
    data: games.map(({ id, result }) => {
      const payment = result.winner === 0 ? 100 : -25;
      return { gameId: id, seat: 0, position: 0, personId, scoreBefore: 0, payment };
    }),
  });

  const first = await teacher.api.progress.ofStudent({ classId, personId });
  const second = await teacher.api.progress.ofStudent({ classId, personId, gamesPage: 2 });
  expect(first.results.rows).toHaveLength(50);
  expect([...first.results.rows, ...second.results.rows].map(({ gameId }) => gameId)).toEqual(
    games.map(({ id }) => id),
  );
  expect(second.games).toEqual({ played: 60, won: 20, points: 1000, last: first.results.rows[0] });
  const { csv } = await teacher.api.progress.export({ classId, what: "students" });
  expect(csv).toContain(",60,20");
});
