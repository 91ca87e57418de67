import { describe, expect, it } from "vitest";
import { newestVersion } from "@/server/cards/library/card-versions";
import { importAs } from "@/server/play/replays/testing/records";
import { tableDriver } from "@/server/play/tables/testing/table-driver";
import { openSchool } from "@/server/testing/school";
import { boardFor } from "./boards";

const school = await openSchool();
const { db } = school.platform;
const { id: cardVersionId } = await newestVersion(db, "starter");
const sample = {
  key: "sample",
  title: "Sample",
  seed: "a secret seed",
  cardVersionId,
  listed: false,
};
const { id: boardId } = await boardFor(db, sample);

async function startTry(person) {
  school.clock.advance(1);
  const { tableId } = await person.api.boards.play({ boardId });
  return tableDriver(school, tableId, [person]);
}

it("keeps the deal that a key was first given", async () => {
  expect((await boardFor(db, { ...sample, seed: "another" })).id).toBe(boardId);
  expect((await db.board.findUnique({ where: { id: boardId } })).seed).toBe(sample.seed);
});

it("offers twelve boards, shuffled afresh by each installation", async () => {
  const listed = { where: { listed: true } };
  async function freshSeeds() {
    await db.board.deleteMany(listed);
    const { api } = school.visitor();
    const [boards] = await Promise.all([api.boards.list(), api.boards.list()]);
    expect(boards).toHaveLength(12);
    const seeds = (await db.board.findMany(listed)).map(({ seed }) => seed);
    expect(seeds.filter((seed) => JSON.stringify(boards).includes(seed))).toEqual([]);
    return seeds;
  }
  expect(new Set([...(await freshSeeds()), ...(await freshSeeds())]).size).toBe(24);
});

it("gives one try at a time, even after two presses", async () => {
  const player = await school.guest();
  const [{ id }] = await player.api.boards.list();
  const play = () => player.api.boards.play({ boardId: id });
  const [first, second] = await Promise.all([play(), play()]);
  expect([second, await play()]).toEqual([first, first]);
  expect((await player.api.boards.get({ boardId: id })).tries).toMatchObject([first]);
});

describe("once a student has finished a board", async () => {
  const { teacher, classId, students } = await school.classroom();
  const [player] = students;
  const { id: replayId } = await (await startTry(player)).playUntil(({ view }) => view.result);

  it("opens one player's game to another only when that one's first try has ended", async () => {
    const other = await school.guest();
    async function expectClosed() {
      await expect(other.api.boards.compare({ boardId })).rejects.toThrow(/your own first try/);
      await expect(other.api.replays.get({ replayId })).rejects.toThrow(/couldn't find/);
    }
    await expectClosed();
    const table = await startTry(other);
    await expectClosed();

    const { view } = await table.gameFor(other);
    const tiles = view.rack.filter((tile) => tile !== "J").slice(0, 3);
    await table.send(other, { do: "pass", tiles });
    await other.api.hosting.close({ tableId: table.tableId });

    const { scores, decisions } = await other.api.boards.compare({ boardId });
    expect(scores).toMatchObject([
      { gameId: replayId, isOwn: false, count: 1 },
      { outcome: null, isOwn: true, count: 1 },
    ]);
    expect(decisions).toMatchObject([{ sameTiles: 1, tally: [{ count: 1 }, { count: 1 }] }]);
    const replay = await other.api.replays.get({ replayId });
    expect(replay.shuffle.seed).toBe(sample.seed);
    expect(JSON.stringify(replay)).not.toContain("Sample A");
  });

  it("counts only the first try", async () => {
    const before = await player.api.boards.compare({ boardId });
    await player.api.hosting.close({ tableId: (await startTry(player)).tableId });
    expect(await player.api.boards.compare({ boardId })).toEqual(before);
    const { tries } = await player.api.boards.get({ boardId });
    expect(tries.map(({ status }) => status)).toEqual(["finished", "left"]);
  });

  it("makes no moment of the deal, even from a record of it", async () => {
    const imported = await importAs(player, await player.api.replays.export({ replayId }));
    for (const id of [replayId, imported]) {
      await expect(player.api.moments.share({ replayId: id, moveIndex: 0 })).rejects.toThrow(
        /spoil/,
      );
    }
  });

  it("keeps a student's question about it from a teacher who has yet to play it", async () => {
    const about = async () =>
      (await teacher.api.questions.ofClass({ classId })).waiting.rows[0].about;
    await player.api.questions.ask({ replayId, moveIndex: 0, classId, note: "A sample note" });
    expect(await about()).toEqual({ board: { id: boardId, title: "Sample" } });
    await teacher.api.hosting.close({ tableId: (await startTry(teacher)).tableId });
    expect(await about()).toMatchObject({ note: "A sample note" });
  });
});
