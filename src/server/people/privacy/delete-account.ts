import type { Class } from "@/generated/prisma/client";
import { passUntaughtToOwner } from "@/server/business/organizations/untaught-classes";
import {
  activeAuthenticator,
  withCode,
} from "@/server/people/accounts/authenticator/authenticator-codes";
import type { Actor } from "@/server/platform/actor";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { leaveFoursome } from "@/server/play/foursomes/foursomes";
import { updateSeat } from "@/server/play/tables/players/seating";
import { commitTables } from "@/server/play/tables/storage/change-table";
import { readTable } from "@/server/play/tables/storage/read-table";
import { gameInPlay, seatOf, type StoredTable } from "@/server/play/tables/storage/stored-table";
import { ERASURES, FORMER_MEMBER } from "./erasures";
import { obstaclesToDeleting } from "./obstacles";

const BY_ID = { select: { id: true }, orderBy: { id: "asc" } } as const;

/** Her row stays, with no name and no way to sign in, for what others depend on to point at. */
export async function deleteAccount(platform: Platform, actor: Actor, code = ""): Promise<void> {
  // Asked twice: here so that a refusal doesn't cost her the foursome, and again under the locks.
  await requireNoObstacle(platform, platform.db, actor.id);
  if (await activeAuthenticator(platform.db, actor.id))
    await withCode(platform, { personId: actor.id, code }, async () => undefined);
  await leaveFoursome(platform, actor);

  await commitTables(
    platform,
    (tx) => lockHerPlaces(tx, actor.id),
    async (tx, tables, now) => {
      await requireNoObstacle(platform, tx, actor.id);
      for (const table of tables) {
        const seat = seatOf(gameInPlay(table), actor.id);
        if (seat)
          await updateSeat({ tx, table, now }, seat, { person: null, botLevel: table.botLevel });
      }
      const taught = await tx.class.findMany({
        where: { staff: { some: { personId: actor.id } } },
      });
      await erase(tx, actor.id, now);
      await settleClasses(platform, tx, taught);
    },
  );
}

async function requireNoObstacle(
  platform: Platform,
  tx: Transaction,
  personId: string,
): Promise<void> {
  const obstacles = await obstaclesToDeleting(platform, tx, personId);
  if (obstacles.length > 0)
    throw new AppError("conflict", obstacles.map(({ reason }) => reason).join(" "));
}

/** Gives the open tables at which other people will see her go. */
async function lockHerPlaces(tx: Transaction, personId: string): Promise<StoredTable[]> {
  const hers = { some: { personId } };
  for (const { id } of await tx.class.findMany({ where: { staff: hers }, ...BY_ID }))
    await lockRow(tx, "Class", id);
  const served = { OR: [{ staff: hers }, { classes: { some: { staff: hers } } }] };
  for (const { id } of await tx.organization.findMany({ where: served, ...BY_ID }))
    await lockRow(tx, "Organization", id);

  const open = await tx.table.findMany({
    where: {
      kind: { not: "solo" },
      closedAt: null,
      OR: [
        { hostId: personId },
        { invitees: hers },
        { chairs: hers },
        { currentGame: { seats: hers } },
      ],
    },
    ...BY_ID,
  });
  const tables = [];
  for (const { id } of open) {
    await lockRow(tx, "Table", id);
    tables.push(await readTable(tx, id));
  }
  await lockRow(tx, "Person", personId);
  return tables;
}

/** No class runs on with no teacher: an organization's goes to its owner, and any other ends. */
async function settleClasses(platform: Platform, tx: Transaction, classes: Class[]): Promise<void> {
  for (const organizationId of new Set(classes.map((each) => each.organizationId))) {
    if (organizationId) await passUntaughtToOwner(platform, tx, organizationId);
  }
  await tx.class.updateMany({
    where: {
      id: { in: classes.map(({ id }) => id) },
      archivedAt: null,
      staff: { none: { role: "teacher" } },
    },
    data: { archivedAt: platform.clock.now() },
  });
}

async function erase(tx: Transaction, personId: string, now: Date): Promise<void> {
  const guests = await tx.person.findMany({ where: { mergedIntoId: personId }, ...BY_ID });
  const her = { in: [personId, ...guests.map(({ id }) => id)] };
  for (const erasure of Object.values(ERASURES)) await erasure?.({ tx, her, now });

  await tx.person.updateMany({
    where: { id: her },
    data: {
      name: FORMER_MEMBER,
      phone: null,
      timeZone: null,
      lastSignInAt: null,
      // Like a guest, she is in no list of accounts.
      isGuest: true,
      isTeacher: false,
      isOperator: false,
      // These can tell of her eyesight.
      tileSize: "standard",
      tileSet: "classic",
      tableLayout: "round",
      speaksDiscards: false,
      groupsDiscards: false,
      pinnedLines: [],
    },
  });
}
