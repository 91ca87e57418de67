import { describe, expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";
import { hostedTable, soloTable } from "../testing/own-tables";
import { seatedTable } from "../testing/seated-table";
import { positionOfGame } from "./game-position";

const school = await openSchool();
const { db } = school.platform;

const atPlayersTurn = ({ view }) => view.ask === "turn";

describe("undo", () => {
  it("goes back to the player's last decision in a new game, and keeps the old log whole", async () => {
    const { player, tableId, gameId, playUntil, send, gameFor, wait } = await soloTable(school);
    const before = await playUntil(atPlayersTurn);
    await send(player, { do: "discard", tile: before.view.rack[0] });
    await wait(0);
    const log = await positionOfGame(db, gameId);

    await player.api.practice.undo({ tableId, gameId });
    const after = await gameFor(player);
    expect(after.view).toEqual(before.view);
    expect(after).toMatchObject({ number: 1, seedHash: before.seedHash });
    expect(await db.game.findUnique({ where: { id: after.id } })).toMatchObject({
      branchedFromId: gameId,
    });
    expect(await positionOfGame(db, gameId)).toEqual(log);

    const discard = { do: "discard", tile: before.view.rack[1] };
    const { refusal } = await send(player, discard, { promptId: before.promptId });
    expect(refusal.code).toBe("moved-on");
    expect(await send(player, discard)).toEqual({ refusal: null });
  });

  it("goes back once when sent twice, and step by step to the deal", async () => {
    const { player, tableId, gameId, playUntil, gameFor, tableFor } = await soloTable(school);
    const undo = async () =>
      player.api.practice.undo({ tableId, gameId: (await gameFor(player)).id });
    await playUntil(({ view }) => view.phase.pass === 3);

    await undo();
    await expect(player.api.practice.undo({ tableId, gameId })).rejects.toThrow(/had moved on/);
    expect((await gameFor(player)).view).toMatchObject({ ask: "pass", phase: { pass: 2 } });

    await undo();
    expect(await tableFor(player)).toMatchObject({
      undo: { isPossible: false },
      game: { view: { ask: "pass", phase: { pass: 1 } } },
    });
    await expect(undo()).rejects.toThrow(/no move to take back/);
  });
});

describe("open racks", () => {
  it("are shown at a player's own practice table, for as long as asked", async () => {
    const { player, tableId, gameFor, stored } = await soloTable(school);
    await player.api.tables.configure({ tableId, openRacks: true });
    const racks = (await stored()).state.players.map(({ rack }) => rack);
    expect((await gameFor(player)).openRacks).toEqual(racks);

    await player.api.tables.configure({ tableId, openRacks: false });
    expect((await gameFor(player)).openRacks).toBeNull();
  });
});

describe("nothing that shows a hidden tile is allowed", () => {
  const TABLES = {
    "in a game without help": () => soloTable(school, { mode: "plain" }),
    "on a deal that others play too": () => soloTable(school, { sharedDeal: "board:sample" }),
    async "at a hosted table, though the host is alone there"() {
      const table = await hostedTable(school, { people: 1 });
      await table.deal();
      return { ...table, player: table.host };
    },
    async "at a class's table with the coach on"() {
      const table = await seatedTable(school, { people: 1 });
      await table.teacher.api.tables.configure({ tableId: table.tableId, coached: true });
      return { ...table, player: table.players[0], host: table.teacher };
    },
  };

  it.each(Object.keys(TABLES))("%s", async (name) => {
    const { player, host = player, tableId, playUntil, tableFor } = await TABLES[name]();
    const { id: gameId } = await playUntil(({ view }) => view.phase.pass === 2);

    await expect(player.api.practice.undo({ tableId, gameId })).rejects.toThrow(
      /own practice game/,
    );
    await expect(host.api.tables.configure({ tableId, openRacks: true })).rejects.toThrow(
      /own practice game/,
    );
    expect(await tableFor(player)).toMatchObject({
      undo: null,
      game: { id: gameId, openRacks: null },
    });
  });
});

describe("the coach", () => {
  it("can't be called in to a game without help, and no bot will play the player's hand", async () => {
    const { player, tableId, tableFor, stored } = await soloTable(school, { mode: "plain" });
    const before = await stored();
    const { tables } = player.api;

    await expect(tables.configure({ tableId, coached: true })).rejects.toThrow(/class's table/);
    await expect(tables.configure({ tableId, turnSeconds: 30 })).rejects.toThrow(/waits for you/);
    await expect(tables.putBotIn({ tableId, position: 0 })).rejects.toThrow(/can stand in only/);
    await expect(tables.freeChair({ tableId, position: 0 })).rejects.toThrow(/keep your seat/);
    await expect(tables.sit({ tableId, position: 1 })).rejects.toThrow(/keep your seat/);
    expect((await tableFor(player)).coached).toBe(false);
    expect(await stored()).toEqual(before);
  });

  it("is switched on at a class's table by its teacher alone", async () => {
    const { teacher, players, tableId, tableFor } = await seatedTable(school);
    const coachOn = { tableId, coached: true };
    await expect(players[0].api.tables.configure(coachOn)).rejects.toThrow(/host/);
    await teacher.api.tables.configure(coachOn);
    expect((await tableFor(players[0])).coached).toBe(true);
  });
});

describe("the bots' level", () => {
  it("changes in mid-game, except on a deal that others play too", async () => {
    const own = await soloTable(school);
    await own.player.api.tables.configure({ tableId: own.tableId, botLevel: "expert" });
    const levels = (await own.stored()).seats.flatMap(({ botLevel }) => botLevel ?? []);
    expect(levels).toEqual(["expert", "expert", "expert"]);

    const { player, tableId } = await soloTable(school, { sharedDeal: "board:sample" });
    await expect(player.api.tables.configure({ tableId, botLevel: "beginner" })).rejects.toThrow(
      /same bots/,
    );
  });
});
