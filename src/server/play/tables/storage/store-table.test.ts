import { describe, expect, it, onTestFinished } from "vitest";
import { openSchool } from "@/server/testing/school";
import { seatedTable } from "../testing/seated-table";
import { changeTable, commitMoves } from "./change-table";
import { readTable } from "./read-table";

const school = await openSchool();
const { platform } = school;
const { db } = platform;

const passOf = (rack) => ({ do: "pass", tiles: rack.filter((tile) => tile !== "J").slice(0, 3) });

async function alter(model, change, undo) {
  await db.$executeRawUnsafe(`ALTER TABLE "${model}" ${change}`);
  onTestFinished(() => db.$executeRawUnsafe(`ALTER TABLE "${model}" ${undo}`));
}

describe("a move", () => {
  it.each(["Attempt", "GameAction"])("gives a new column of %s its default", async (model) => {
    const { players, send, deal, gameId } = await seatedTable(school);
    await alter(model, "ADD sample int NOT NULL DEFAULT 14", "DROP sample");

    const { refusal } = await send(players[0], { do: "pass", tiles: [] });
    expect(refusal).not.toBeNull();
    expect(await send(players[0], passOf(deal.racks[0]))).toEqual({ refusal: null });
    expect(
      await db.$queryRawUnsafe(`SELECT sample FROM "${model}" WHERE "gameId" = $1`, gameId),
    ).toEqual([{ sample: 14 }, { sample: 14 }]);
  });

  it("is not stored if its evidence can't be", async () => {
    const { players, send, deal, stored } = await seatedTable(school);
    const before = await stored();
    await alter(
      "Attempt",
      "ADD CONSTRAINT sample CHECK (false) NOT VALID",
      "DROP CONSTRAINT sample",
    );
    await expect(send(players[0], passOf(deal.racks[0]))).rejects.toThrow();
    expect(await stored()).toEqual(before);
  });

  it("is given up, with the reason, when the table never stops changing", async () => {
    const { players, send, deal, stored } = await seatedTable(school);
    const before = await stored();
    // An update that matches no row is what a move sees when another change got in first.
    await db.$executeRaw`CREATE FUNCTION skip_row() RETURNS trigger AS 'BEGIN RETURN NULL; END' LANGUAGE plpgsql`;
    await db.$executeRaw`CREATE TRIGGER skip BEFORE UPDATE ON "Table" FOR EACH ROW EXECUTE FUNCTION skip_row()`;
    onTestFinished(() => db.$executeRaw`DROP FUNCTION skip_row CASCADE`);

    await expect(send(players[0], passOf(deal.racks[0]))).rejects.toThrow("very busy");
    expect(await stored()).toEqual(before);
  });

  it("leaves a finished game as it was, when it is refused", async () => {
    const { players, send, playUntil, stored, wait } = await seatedTable(school, { people: 1 });
    await playUntil(({ view }) => view.result);
    const before = await stored();
    await wait(1000);
    expect((await send(players[0], { do: "skip" })).refusal.code).toBe("game-over");
    expect(await stored()).toEqual(before);
  });
});

describe("a table", () => {
  it("has any column saved that a change assigns to", async () => {
    const { tableId } = await seatedTable(school);
    const changes = { name: "Sample Corner", botPace: "brisk", turnSeconds: 45, coached: true };
    await changeTable(platform, tableId, async ({ table }) => Object.assign(table, changes));
    expect(await db.table.findUnique({ where: { id: tableId } })).toMatchObject(changes);
  });

  it("keeps a column that was written elsewhere while a move was worked out", async () => {
    const { tableId } = await seatedTable(school);
    const table = await readTable(db, tableId);
    const now = school.clock.now();
    await db.table.update({ where: { id: tableId }, data: { closedAt: now } });

    expect(await commitMoves(platform, { table, now })).toBe(true);
    expect((await readTable(db, tableId)).closedAt).toEqual(now);
  });

  it("is not stored over a newer version", async () => {
    const { tableId, teacher } = await seatedTable(school);
    const table = await readTable(db, tableId);
    await teacher.api.tables.configure({ tableId, turnSeconds: 45 });

    table.turnSeconds = 90;
    expect(await commitMoves(platform, { table, now: school.clock.now() })).toBe(false);
    expect((await readTable(db, tableId)).turnSeconds).toBe(45);
  });
});
