import { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";

export type Member = { id: string; name: string; isGuest: boolean; isHost: boolean };

/**
 * A class's table is open to its students and its staff, until the class ends. Any other is open to
 * its host and to those who have taken up her invitation.
 */
export function openTo(actor: Actor): Prisma.TableWhereInput {
  const her = { personId: actor.id };
  const openClass = { archivedAt: null, ...classOf(actor.id) };
  return { OR: [{ hostId: actor.id }, { invitees: { some: her } }, { class: openClass }] };
}

function classOf(personId: string): Prisma.ClassWhereInput {
  return {
    OR: [
      { staff: { some: { personId } } },
      { enrollments: { some: { personId, status: "active" } } },
    ],
  };
}

/**
 * `openTo` for the statements that every move runs. For the row `"Table" t` it is true for a host,
 * false for any other member, and null for someone to whom the table is not open.
 */
export function isHostSql(personId: Prisma.Sql | string): Prisma.Sql {
  const isStaff = Prisma.sql`EXISTS (
    SELECT FROM "ClassStaff" WHERE "classId" = t."classId" AND "personId" = ${personId})`;
  const isStudent = Prisma.sql`EXISTS (
    SELECT FROM "Enrollment"
    WHERE "classId" = t."classId" AND "personId" = ${personId} AND status = 'active')`;
  const classIsOpen = Prisma.sql`EXISTS (
    SELECT FROM "Class" WHERE id = t."classId" AND "archivedAt" IS NULL)`;
  const isInvited = Prisma.sql`EXISTS (
    SELECT FROM "Invitee" WHERE "tableId" = t.id AND "personId" = ${personId})`;
  return Prisma.sql`CASE
    WHEN t."hostId" = ${personId} THEN true
    WHEN ${isInvited} THEN false
    WHEN NOT ${classIsOpen} THEN NULL
    WHEN ${isStaff} THEN true
    WHEN ${isStudent} THEN false
  END`;
}

/** For what `isHostSql` gave, if the table is there at all. */
export async function asMember(
  tx: Transaction,
  { id, name, isGuest }: Actor,
  { tableId, isHost }: { tableId: string; isHost: boolean | null | undefined },
): Promise<Member> {
  if (typeof isHost !== "boolean") await refuseIfClassEnded(tx, id, tableId);
  return { id, name, isGuest, isHost: found(isHost, "table") };
}

/** Only the class's own people are told why. To anyone else there is no such table. */
async function refuseIfClassEnded(tx: Transaction, personId: string, id: string): Promise<void> {
  const ended = { archivedAt: { not: null }, ...classOf(personId) };
  if (await tx.table.count({ where: { id, class: ended } })) {
    throw new AppError(
      "conflict",
      "This class has ended, so its tables are closed. The games that were finished here are kept.",
    );
  }
}

export async function memberOf(tx: Transaction, actor: Actor, tableId: string): Promise<Member> {
  const [row] = await tx.$queryRaw<{ isHost: boolean | null }[]>`
    SELECT ${isHostSql(actor.id)} AS "isHost" FROM "Table" t WHERE id = ${tableId}`;
  return asMember(tx, actor, { tableId, isHost: row?.isHost });
}

export function requireHost({ isHost }: Member): void {
  if (!isHost) throw new AppError("forbidden", "Only the table's host can do that.");
}
