import DataLoader from "dataloader";
import { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import { after, SECOND } from "@/server/platform/clock";
import type { Platform } from "@/server/platform/platform";
import { runPrepared } from "@/server/platform/prepared";
import { isHostSql } from "../access";
import { storedTable, WHOLE_TABLE, type TableJson } from "./read-table";
import type { StoredTable } from "./stored-table";

const MARK_PRESENT_EVERY = 8 * SECOND;
const MOST_WATCHERS_A_STATEMENT = 100;

export type Watcher = { actor: Actor; tableId: string };

/** What one stream needs in order to look again. Its `table` is shared with other streams. */
export type TableSnapshot = {
  isSignedIn: boolean;
  isHost: boolean | null;
  table: StoredTable | undefined;
};

/** The glances that a move took for its table's streams. Their table is the one that it stored. */
export type PreloadedSnapshots = Map<Watcher, TableSnapshot | undefined>;

type Row = Omit<TableSnapshot, "table"> & { table: TableJson | null };

/** One instance's streams of tables. */
type Subscribers = {
  watchersAt: Map<string, Set<Watcher>>;
  loader: DataLoader<Watcher, TableSnapshot>;
};

const subscribersByPlatform = new WeakMap<Platform, Subscribers>();

function subscribersOf(platform: Platform): Subscribers {
  const subscribers = subscribersByPlatform.get(platform) ?? {
    watchersAt: new Map(),
    loader: new DataLoader((watchers) => readSnapshots(platform, watchers), {
      cache: false,
      maxBatchSize: MOST_WATCHERS_A_STATEMENT,
      batchScheduleFn: setImmediate,
    }),
  };
  subscribersByPlatform.set(platform, subscribers);
  return subscribers;
}

/** Has each move at the table glance for her too, until the function that it gives is called. */
export function addWatcher(platform: Platform, watcher: Watcher): () => void {
  const { watchersAt } = subscribersOf(platform);
  const watchers = watchersAt.get(watcher.tableId) ?? new Set();
  watchersAt.set(watcher.tableId, watchers.add(watcher));
  return () => {
    watchers.delete(watcher);
    if (watchers.size === 0) watchersAt.delete(watcher.tableId);
  };
}

export function watchersOf(platform: Platform, tableId: string): Watcher[] {
  return [...(subscribersOf(platform).watchersAt.get(tableId) ?? [])];
}

/** The streams that one notice wakes all ask at the same moment, and so glance together. */
export function readSnapshot(platform: Platform, watcher: Watcher): Promise<TableSnapshot> {
  return subscribersOf(platform).loader.load(watcher);
}

/**
 * Checks each one's session and access, marks her present and reads her table, in one statement.
 * Those at one table share a copy of it.
 */
export async function readSnapshots(
  platform: Platform,
  watchers: readonly Watcher[],
): Promise<TableSnapshot[]> {
  const now = platform.clock.now();
  const tableIds = watchers.map(({ tableId }) => tableId);
  const readsTable = tableIds.map((id, place) => tableIds.indexOf(id) === place);
  // Each list is in a SELECT to hide its length, or PostgreSQL would plan afresh for every call.
  // A chair that a change has locked is skipped, so that a glance never waits or deadlocks.
  // Nor does it wait for the disk: her presence is marked again within seconds.
  const statement = Prisma.sql`
    WITH watcher AS (
      SELECT * FROM unnest(
        (SELECT ${tableIds}::text[]),
        (SELECT ${watchers.map(({ actor }) => actor.id)}::text[]),
        (SELECT ${watchers.map(({ actor }) => actor.sessionId)}::text[]),
        (SELECT ${readsTable}::boolean[])
      ) WITH ORDINALITY AS w ("tableId", "personId", "sessionId", "readsTable", place)
    ), present AS (
      UPDATE "Chair" SET "seenAt" = ${now}
      WHERE ("tableId", position) IN (
        SELECT "tableId", position FROM "Chair" JOIN watcher USING ("tableId", "personId")
        WHERE "seenAt" <= ${after(now, -MARK_PRESENT_EVERY)}
        FOR NO KEY UPDATE OF "Chair" SKIP LOCKED
      )
    )
    SELECT
      (SELECT "expiresAt" > ${now} FROM "Session" WHERE id = w."sessionId") IS TRUE
        AS "isSignedIn",
      (SELECT ${isHostSql(Prisma.sql`w."personId"`)} FROM "Table" t WHERE id = w."tableId")
        AS "isHost",
      (SELECT ${WHOLE_TABLE} FROM "Table" t WHERE id = w."tableId" AND w."readsTable") AS table
    FROM watcher w, set_config('synchronous_commit', 'off', true) ORDER BY place`;
  const rows = await runPrepared<Row>(platform, "glance", statement);

  const tables = new Map(
    rows.flatMap(({ table }) => (table ? [[table.id, storedTable(table)]] : [])),
  );
  return watchers.map(({ tableId }, place) => ({
    ...(rows[place] as Row),
    table: tables.get(tableId),
  }));
}
