import { describe, expect, it } from "vitest";
import { seedHash } from "@/engine/random/random";
import { parseRecord } from "@/engine/record/parse-record";
import { replayRecord } from "@/engine/record/replay-record";
import { starterCard } from "@/engine/testing/cards";
import { legalMoves } from "@/engine/view/legal-moves";
import { SECOND } from "@/server/platform/clock";
import { lockRow } from "@/server/platform/database";
import { openSchool } from "@/server/testing/school";
import { seatedTable } from "../testing/seated-table";
import { advanceDueTables } from "./scheduler";
import { OFFER_LASTS } from "./timing";

const school = await openSchool();
const { db } = school.platform;

const passOf = (rack) => ({ do: "pass", tiles: rack.filter((tile) => tile !== "J").slice(0, 3) });
const loggedMoves = (gameId) => db.gameAction.count({ where: { gameId, sequence: { not: null } } });
const bothAreOffered = (_, games) => games.every(({ view }) => view.ask === "claim");

describe("a whole game", () => {
  it("ends in payments that the teacher sees, and a record that replays", async () => {
    const { playUntil, players, tableId, gameId, overview, gameFor } = await seatedTable(school);
    const { tables } = players[0].api;
    expect((await gameFor(players[0])).seed).toBeNull();
    await expect(tables.record({ tableId, gameId })).rejects.toMatchObject({ code: "NOT_FOUND" });

    const game = await playUntil(({ view }) => view.result);
    const { payments, winner } = game.view.result;
    expect(winner).not.toBeNull();
    expect(seedHash(game.seed)).toBe(game.seedHash);

    const { students } = await overview();
    expect(students.map(({ games }) => games)).toMatchObject([
      { played: 1, points: payments[0], last: { payment: payments[0] } },
      { played: 1, points: payments[1], last: { payment: payments[1] } },
      null,
    ]);

    const record = await tables.record({ tableId, gameId });
    const replayed = replayRecord(parseRecord(JSON.stringify(record)).value);
    expect(replayed.value.state.phase.result.payments).toEqual(payments);

    await Promise.all(players.map(({ api }) => api.tables.deal({ tableId })));
    const next = await gameFor(players[1]);
    expect(next).toMatchObject({ number: 2, view: { seat: 0 } });
    expect(next.players.map(({ score }) => score)).toEqual([...payments.slice(1), payments[0]]);
  });
});

describe("a move", () => {
  it("is made once, however often and however late it is sent", async () => {
    const { players, send, gameFor, gameId, deal, playUntil } = await seatedTable(school);
    const request = { actionId: "the-same", promptId: (await gameFor(players[0])).promptId };
    const resend = () => send(players[0], passOf(deal.racks[0]), request);

    expect(await Promise.all([resend(), resend(), resend()])).toEqual(
      Array(3).fill({ refusal: null }),
    );
    expect(await loggedMoves(gameId)).toBe(1);

    await playUntil(({ view }) => view.phase.pass === 2);
    const before = await loggedMoves(gameId);
    expect(await resend()).toEqual({ refusal: null });
    expect(await loggedMoves(gameId)).toBe(before);
  });

  it("is taken from four players who answer at once", async () => {
    const { players, send, gameFor, deal, gameId } = await seatedTable(school, { people: 4 });
    const { promptId } = await gameFor(players[0]);
    const answers = await Promise.all(
      players.map((player, seat) => send(player, passOf(deal.racks[seat]), { promptId })),
    );
    expect(answers).toEqual(Array(4).fill({ refusal: null }));
    expect((await gameFor(players[0])).view.phase.pass).toBe(2);
    const { attempt, gameAction } = school.platform.db;
    expect(await gameAction.count({ where: { gameId } })).toBe(4);
    expect(await attempt.count({ where: { gameId, correct: true } })).toBe(4);
  });

  it("is refused if it answers an earlier question", async () => {
    const { players, send, gameFor, playUntil } = await seatedTable(school);
    const { promptId } = await gameFor(players[0]);
    const before = await playUntil(({ view }) => view.phase.pass === 2);
    const { refusal } = await send(players[0], passOf(before.view.rack), { promptId });
    expect(refusal.code).toBe("moved-on");
    expect(await gameFor(players[0])).toEqual(before);
  });

  it("changes nothing when refused, and is stored once as evidence", async () => {
    const { players, send, gameFor, deal } = await seatedTable(school);
    const before = await gameFor(players[0]);
    const move = { do: "pass", tiles: passOf(deal.racks[0]).tiles.slice(1) };
    const first = await send(players[0], move, { actionId: "too-few" });

    expect(first.refusal).toMatchObject({
      code: "blind-not-allowed",
      reason: expect.stringMatching(/\w+ \w+/),
    });
    expect(await send(players[0], move, { actionId: "too-few" })).toEqual(first);
    expect(await gameFor(players[0])).toEqual(before);
    expect(await db.attempt.findMany({ where: { personId: players[0].id } })).toMatchObject([
      { skill: "charleston-rules", correct: false, source: "game", mistake: "blind-not-allowed" },
    ]);
  });

  it("is always for the sender's own seat", async () => {
    const { players, onlooker, teacher, send, gameFor, deal } = await seatedTable(school);
    for (const watcher of [onlooker, teacher]) {
      await expect(send(watcher, passOf(deal.racks[0]))).rejects.toThrow(/aren't playing/);
    }
    await send(players[1], { ...passOf(deal.racks[1]), seat: 0 });
    expect((await gameFor(players[0])).view.phase.answered.slice(0, 2)).toEqual([false, true]);
  });
});

describe("bots", () => {
  it("move once when two instances take up the same table", async () => {
    const { gameId } = await seatedTable(school);
    await Promise.all([advanceDueTables(school.platform), advanceDueTables(school.platform)]);
    expect(await loggedMoves(gameId)).toBe(2);
  });

  it.skipIf(school.platform.settings.database.embedded)(
    "play on while another table is locked",
    async () => {
      const [locked, free] = [await seatedTable(school), await seatedTable(school)];
      await db.$transaction(async (tx) => {
        await lockRow(tx, "Table", locked.tableId);
        await advanceDueTables(school.platform);
      });
      expect([await loggedMoves(locked.gameId), await loggedMoves(free.gameId)]).toEqual([0, 2]);
      await advanceDueTables(school.platform);
      expect(await loggedMoves(locked.gameId)).toBe(2);
    },
  );

  it("wait for a lone player only on a tile that can be taken", async () => {
    const { playUntil } = await seatedTable(school, { people: 1 });
    const offers = [];
    await playUntil(({ view }) => {
      if (view.ask === "claim") offers.push(legalMoves(starterCard, view));
      return view.result;
    });
    expect(offers.length).toBeGreaterThan(0);
    expect(offers.filter(({ calls, canClaim }) => calls.length === 0 && !canClaim)).toEqual([]);
  });
});

describe("a discard among people", () => {
  it("waits for everyone, and tells nobody who has answered", async () => {
    const { players, playUntil, send, gameFor, wait } = await seatedTable(school);
    const before = await playUntil(bothAreOffered);
    await send(players[1], { do: "skip" });
    await wait(60 * SECOND);
    expect((await gameFor(players[0])).view).toEqual(before.view);
  });

  it("goes by after the same few seconds, at a timed table", async () => {
    const { players, playUntil, gameFor, wait } = await seatedTable(school, {
      callWindow: "timed",
    });
    const { promptId, offer } = await playUntil(bothAreOffered);
    expect(offer).toEqual({ msLeft: OFFER_LASTS });

    await wait(OFFER_LASTS - 1);
    expect((await gameFor(players[0])).promptId).toBe(promptId);
    await wait(1);
    expect((await gameFor(players[0])).promptId).not.toBe(promptId);
  });

  it("stays while a player holds it, and goes when that player answers", async () => {
    const { players, tableId, playUntil, send, gameFor, wait } = await seatedTable(school, {
      callWindow: "timed",
    });
    const { promptId } = await playUntil(bothAreOffered);
    await players[0].api.tables.hold({ tableId, promptId });
    await wait(60 * SECOND);
    expect(await gameFor(players[1])).toMatchObject({ promptId, offer: "held" });

    await send(players[0], { do: "skip" });
    await wait(0);
    expect((await gameFor(players[1])).promptId).not.toBe(promptId);
  });
});
