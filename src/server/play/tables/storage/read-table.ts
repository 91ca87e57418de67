import { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import { asMember, isHostSql, type Member } from "../access";
import { byName, type StoredTable } from "./stored-table";

/** A `StoredTable` as JSON holds it, with its times as text. */
export type TableJson = AsJson<StoredTable>;

type AsJson<Value> = Value extends Date
  ? string
  : { [Key in keyof Value]: Key extends "state" | "rules" ? Value[Key] : AsJson<Value[Key]> };

const CHAIRS = Prisma.sql`
  SELECT coalesce(json_agg(chair), '[]') FROM (
    SELECT position, "seenAt", message, "saidAt", "handRaisedAt", "pointedTile", "pointedAt",
      json_build_object('id', p.id, 'name', p.name, 'isSample', p."isSample") AS person
    FROM "Chair" JOIN "Person" p ON p.id = "personId"
    WHERE "tableId" = t.id ORDER BY position
  ) chair`;

const SEATS = Prisma.sql`
  SELECT json_agg(player) FROM (
    SELECT seat, position, "botLevel", "scoreBefore", payment,
      (SELECT json_build_object('id', id, 'name', name) FROM "Person" WHERE id = "personId") AS person
    FROM "GameSeat" WHERE "gameId" = g.id ORDER BY seat
  ) player`;

const GAME = Prisma.sql`
  SELECT row_to_json(game) FROM (
    SELECT id, number, "cardVersionId", seed, "sharedDeal", state, "moveCount", "promptedAt",
      coalesce("heldBy", '{}') AS "heldBy", (${SEATS}) AS seats
    FROM "Game" g WHERE id = t."currentGameId"
  ) game`;

/**
 * All of the row `"Table" t`, as one `TableJson`. Prisma would ask eight times for this, at every
 * move and for every viewer, and could mix two moments.
 */
export const WHOLE_TABLE = Prisma.sql`(
  SELECT row_to_json(whole) FROM (
    SELECT t.*, (${CHAIRS}) AS chairs, (${GAME}) AS game,
      (SELECT json_build_object('id', id, 'name', name) FROM "Class" WHERE id = t."classId") AS class,
      (SELECT json_build_object('name', name) FROM "CardVersion" WHERE id = t."cardVersionId")
        AS "cardVersion",
      (SELECT max("endsAt") FROM "RoomQuestion" WHERE "classId" = t."classId") AS "questionEndsAt"
  ) whole)`;

export async function readTable(tx: Transaction, id: string): Promise<StoredTable> {
  const [row] = await tx.$queryRaw<{ table: TableJson }[]>`
    SELECT ${WHOLE_TABLE} AS table FROM "Table" t WHERE id = ${id}`;
  return storedTable(found(row, "table").table);
}

type MemberRow = { table: TableJson; isHost: boolean | null };
type TableAndMember = { table: StoredTable; member: Member };

/** Finds only a table that is open to her. */
export async function readTableAs(
  tx: Transaction,
  actor: Actor,
  id: string,
): Promise<TableAndMember> {
  const [row] = await tx.$queryRaw<MemberRow[]>`
    SELECT ${WHOLE_TABLE} AS table, ${isHostSql(actor.id)} AS "isHost"
    FROM "Table" t WHERE id = ${id}`;
  const { table, isHost } = found(row, "table");
  return { member: await asMember(tx, actor, { tableId: id, isHost }), table: storedTable(table) };
}

/** In the order of their numbers. */
export async function readClassTables(tx: Transaction, classId: string): Promise<StoredTable[]> {
  const rows = await tx.$queryRaw<{ table: TableJson }[]>`
    SELECT ${WHOLE_TABLE} AS table FROM "Table" t WHERE "classId" = ${classId}`;
  return rows.map(({ table }) => storedTable(table)).sort(byName);
}

export function storedTable({ chairs, game, ...table }: TableJson): StoredTable {
  return {
    ...table,
    activeAt: new Date(table.activeAt),
    closedAt: timeOf(table.closedAt),
    questionEndsAt: timeOf(table.questionEndsAt),
    chairs: chairs.map((chair) => ({
      ...chair,
      seenAt: new Date(chair.seenAt),
      saidAt: timeOf(chair.saidAt),
      handRaisedAt: timeOf(chair.handRaisedAt),
      pointedAt: timeOf(chair.pointedAt),
    })),
    game: game && { ...game, promptedAt: new Date(game.promptedAt), unsaved: [] },
  };
}

function timeOf(text: string | null): Date | null {
  return text === null ? null : new Date(text);
}
