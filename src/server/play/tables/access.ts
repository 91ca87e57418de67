import { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { columnsOf } from "@/server/platform/model-sql";

const Class = columnsOf("Class");
const ClassStaff = columnsOf("ClassStaff");
const Enrollment = columnsOf("Enrollment");
const Invitee = columnsOf("Invitee");
const Table = columnsOf("Table");

/** Null for a stranger, to whom there is no such table. */
export type TableRole = "host" | "member" | "class-ended" | null;

export type TableMember = { id: string; name: string; isGuest: boolean; isHost: boolean };

/**
 * The one rule of access: a person's `TableRole` at the current row of `"Table"`. A class's table is
 * open to its staff and its students until the class ends. Any other is open to its host and to
 * those who have taken up the invitation. It is SQL so that a move can ask it as it reads the table.
 */
export function roleSql(personId: Prisma.Sql | string): Prisma.Sql {
  const isInvited = Prisma.sql`EXISTS (
    SELECT FROM "Invitee"
    WHERE ${Invitee.tableId} = ${Table.id} AND ${Invitee.personId} = ${personId})`;
  const roleInClass = Prisma.sql`coalesce(
    (SELECT 'host' FROM "ClassStaff"
      WHERE ${ClassStaff.classId} = ${Class.id} AND ${ClassStaff.personId} = ${personId}),
    (SELECT 'member' FROM "Enrollment"
      WHERE ${Enrollment.classId} = ${Class.id} AND ${Enrollment.personId} = ${personId}
        AND ${Enrollment.status} = 'active'))`;
  return Prisma.sql`CASE
    WHEN ${Table.hostId} = ${personId} THEN 'host'
    WHEN ${isInvited} THEN 'member'
    ELSE (
      SELECT CASE WHEN ${Class.archivedAt} IS NULL THEN role ELSE 'class-ended' END
      FROM "Class", ${roleInClass} AS role
      WHERE ${Class.id} = ${Table.classId} AND role IS NOT NULL)
  END`;
}

export function asMember({ id, name, isGuest }: Actor, role: TableRole): TableMember {
  if (role === "class-ended") {
    throw new AppError(
      "conflict",
      "This class has ended, so its tables are closed. The games that were finished here are kept.",
    );
  }
  return { id, name, isGuest, isHost: found(role, "table") === "host" };
}

export async function memberOf(
  tx: Transaction,
  actor: Actor,
  tableId: string,
): Promise<TableMember> {
  const [row] = await tx.$queryRaw<{ role: TableRole }[]>`
    SELECT ${roleSql(actor.id)} AS role FROM "Table" WHERE ${Table.id} = ${tableId}`;
  return asMember(actor, row?.role ?? null);
}

/** Those of these tables that are open to the caller, in the same order. */
export async function onlyOpenTo<Listed extends { id: string }>(
  tx: Transaction,
  actor: Actor,
  tables: Listed[],
): Promise<Listed[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT ${Table.id} FROM "Table"
    WHERE ${Table.id} = ANY(${tables.map(({ id }) => id)}::text[])
      AND ${roleSql(actor.id)} IN ('host', 'member')`;
  const open = new Set(rows.map(({ id }) => id));
  return tables.filter(({ id }) => open.has(id));
}

export function requireHost({ isHost }: TableMember): void {
  if (!isHost) throw new AppError("forbidden", "Only the table's host can do that.");
}
