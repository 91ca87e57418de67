import DataLoader from "dataloader";
import { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import { after, SECOND } from "@/server/platform/clock";
import { columnsOf, updateSql } from "@/server/platform/model-sql";
import type { Platform } from "@/server/platform/platform";
import { runPrepared } from "@/server/platform/prepared";
import { roleSql, type TableRole } from "../access";
import { storedTable, WHOLE_TABLE, type TableJson } from "./read-table";
import type { StoredTable } from "./stored-table";

const Chair = columnsOf("Chair");
const Session = columnsOf("Session");
const Table = columnsOf("Table");

const WATCHERS_ROLE = roleSql(Prisma.sql`watcher.person_id`);

const MARK_PRESENT_EVERY = 8 * SECOND;
const MOST_WATCHERS_A_STATEMENT = 100;

export type Watcher = { actor: Actor; tableId: string };

/** All that one viewer's view is built from. Its `table` is shared with other streams. */
export type TableSnapshot = {
  isSignedIn: boolean;
  role: TableRole;
  table: StoredTable | undefined;
};

/** The snapshots that a move read for its table's streams. Their table is the one that it stored. */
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

/** Has each move at the table preload this watcher's snapshot, until the function returned is called. */
export function addWatcher(platform: Platform, watcher: Watcher): () => void {
  const { watchersAt } = subscribersOf(platform);
  const watchers = watchersAt.get(watcher.tableId) ?? new Set();
  watchersAt.set(watcher.tableId, watchers.add(watcher));
  return () => {
    watchers.delete(watcher);
    if (watchers.size === 0) watchersAt.delete(watcher.tableId);
  };
}

function watchersOf(platform: Platform, tableId: string): Watcher[] {
  return [...(subscribersOf(platform).watchersAt.get(tableId) ?? [])];
}

/** The streams that one notification wakes all ask at the same moment, and so share a statement. */
export function readSnapshot(platform: Platform, watcher: Watcher): Promise<TableSnapshot> {
  return subscribersOf(platform).loader.load(watcher);
}

/** The mover's snapshot, and with it those of this instance's streams of the table. */
export async function readSnapshotsForMove(
  platform: Platform,
  mover: Watcher,
): Promise<{ snapshot: TableSnapshot; preloaded: PreloadedSnapshots }> {
  const watchers = watchersOf(platform, mover.tableId);
  const [snapshot, ...others] = await readSnapshots(platform, [mover, ...watchers]);
  const preloaded = new Map(watchers.map((watcher, place) => [watcher, others[place]]));
  return { snapshot: snapshot as TableSnapshot, preloaded };
}

/**
 * Checks each watcher's session and access, marks them present and reads their tables, in one
 * statement. Those at one table share a copy of it.
 */
async function readSnapshots(
  platform: Platform,
  watchers: readonly Watcher[],
): Promise<TableSnapshot[]> {
  const now = platform.clock.now();
  const tableIds = watchers.map(({ tableId }) => tableId);
  const readsTable = tableIds.map((id, place) => tableIds.indexOf(id) === place);
  // Each list is in a SELECT to hide its length, or PostgreSQL would plan afresh for every call.
  // A chair that a change has locked is skipped, so that this never waits or deadlocks.
  // Nor does it wait for the disk: presence is marked again within seconds.
  const statement = Prisma.sql`
    WITH watcher AS (
      SELECT * FROM unnest(
        (SELECT ${tableIds}::text[]),
        (SELECT ${watchers.map(({ actor }) => actor.id)}::text[]),
        (SELECT ${watchers.map(({ actor }) => actor.sessionId)}::text[]),
        (SELECT ${readsTable}::boolean[])
      ) WITH ORDINALITY AS w (table_id, person_id, session_id, reads_table, place)
    ), present AS (
      ${updateSql("Chair", { seenAt: now })}
      WHERE (${Chair.tableId}, ${Chair.position}) IN (
        SELECT ${Chair.tableId}, ${Chair.position}
        FROM "Chair" JOIN watcher ON ${Chair.tableId} = table_id AND ${Chair.personId} = person_id
        WHERE ${Chair.seenAt} <= ${after(now, -MARK_PRESENT_EVERY)}
        FOR NO KEY UPDATE OF "Chair" SKIP LOCKED
      )
    )
    SELECT
      (SELECT ${Session.expiresAt} > ${now} FROM "Session" WHERE ${Session.id} = session_id) IS TRUE
        AS "isSignedIn",
      (SELECT ${WATCHERS_ROLE} FROM "Table" WHERE ${Table.id} = table_id) AS role,
      (SELECT ${WHOLE_TABLE} FROM "Table" WHERE ${Table.id} = table_id AND reads_table) AS table
    FROM watcher, set_config('synchronous_commit', 'off', true) ORDER BY place`;
  const rows = await runPrepared<Row>(platform, statement);

  const tables = new Map(
    rows.flatMap(({ table }) => (table ? [[table.id, storedTable(table)]] : [])),
  );
  return watchers.map(({ tableId }, place) => ({
    ...(rows[place] as Row),
    table: tables.get(tableId),
  }));
}
