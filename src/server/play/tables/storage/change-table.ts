// Every change ends in `storeTable`, and nobody hears of it until it is committed. A change that
// writes other rows too, such as a seat or a new game, holds the table's lock meanwhile. A move is
// worked out in memory alone, so it needs none.
import { comesBack, queueIfMissed, type NewAttempt } from "@/server/people/evidence/attempts";
import type { Actor } from "@/server/platform/actor";
import { after } from "@/server/platform/clock";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import type { TableMember } from "../access";
import { hasCome } from "../moves/timing";
import { readTable, readTableAs } from "./read-table";
import type { PreloadedSnapshots } from "./snapshots";
import { storeTable } from "./store-table";
import { gameInPlay, type StoredTable, type TableChange } from "./stored-table";
import { SCHEDULE_HORIZON, SCHEDULE_TOPIC, topicsOf } from "./topics";

type Change<Outcome> = (locked: TableChange) => Promise<Outcome>;

type Played = {
  table: StoredTable;
  now: Date;
  /** What the move showed of a skill. It is recorded only if the move is stored. */
  attempt?: NewAttempt | null;
  preloaded?: PreloadedSnapshots;
};

/** Commits the moves that were made on a table in memory, unless `storeTable` finds it changed. */
export async function commitMoves(
  platform: Platform,
  { table, now, attempt, preloaded }: Played,
): Promise<boolean> {
  // A transaction costs more than all the rest of a move, and only a mistake needs one.
  const isStored =
    attempt && comesBack(attempt)
      ? await platform.db.$transaction(async (tx) => {
          if (!(await storeTable(platform, { tx, table, now, attempt }))) return false;
          await queueIfMissed(tx, attempt);
          return true;
        })
      : await storeTable(platform, { table, now, attempt });
  // A finished game's payments are not in memory, so its streams read them.
  if (isStored) wakeFor(platform, table, gameInPlay(table) ? preloaded : undefined);
  return isStored;
}

export function changeTable<Outcome>(
  platform: Platform,
  tableId: string,
  change: Change<Outcome>,
): Promise<Outcome> {
  return commit(platform, (tx) => lockRow(tx, "Table", tableId).then(() => tableId), change);
}

export function changeTableAs<Outcome>(
  platform: Platform,
  actor: Actor,
  tableId: string,
  change: (locked: TableChange, member: TableMember) => Promise<Outcome>,
): Promise<Outcome> {
  let member: TableMember;
  async function take(tx: Transaction): Promise<StoredTable[]> {
    await lockRow(tx, "Table", tableId);
    const read = await readTableAs(tx, actor, tableId);
    member = read.member;
    return [read.table];
  }
  return commitTables(platform, take, (tx, tables, now) => {
    const table = tables[0] as StoredTable;
    markActive(table, now);
    return change({ tx, table, now }, member);
  });
}

/** For anything that a person does at a table, which a closed one refuses. */
export function markActive(table: StoredTable, now: Date): void {
  if (table.closedAt) throw new AppError("conflict", "This table has closed.");
  table.activeAt = now;
}

/** `take` locks the table's row, or makes it, and gives its id. */
export function commit<Outcome>(
  platform: Platform,
  take: (tx: Transaction) => Promise<string>,
  change: Change<Outcome>,
): Promise<Outcome> {
  return commitTables(
    platform,
    async (tx) => [await readTable(tx, await take(tx))],
    (tx, [table], now) => change({ tx, table: table as StoredTable, now }),
  );
}

/** Changes several tables together, or none. `take` locks and reads them. */
export async function commitTables<Outcome>(
  platform: Platform,
  take: (tx: Transaction) => Promise<StoredTable[]>,
  change: (tx: Transaction, tables: StoredTable[], now: Date) => Promise<Outcome>,
): Promise<Outcome> {
  const changed = await platform.db.$transaction(async (tx) => {
    const tables = await take(tx);
    const now = platform.clock.now();
    const outcome = await change(tx, tables, now);
    for (const table of tables) await storeLocked(platform, { tx, table, now });
    return { tables, outcome };
  });
  for (const table of changed.tables) wakeFor(platform, table);
  return changed.outcome;
}

/** For a transaction that belongs to another feature. Call what it gives once that has committed. */
export async function changeTableWithin(
  platform: Platform,
  tx: Transaction,
  tableId: string,
  change: Change<void>,
): Promise<() => void> {
  await lockRow(tx, "Table", tableId);
  const locked = { tx, table: await readTable(tx, tableId), now: platform.clock.now() };
  await change(locked);
  await storeLocked(platform, locked);
  return () => wakeFor(platform, locked.table);
}

async function storeLocked(platform: Platform, locked: TableChange): Promise<void> {
  if (await storeTable(platform, locked)) return;
  throw new Error(`Table ${locked.table.id} changed while it was locked`);
}

/** Tells this instance's streams and scheduler of a change that has been committed. */
function wakeFor(
  { clock, notifier }: Platform,
  table: StoredTable,
  preloaded?: PreloadedSnapshots,
): void {
  for (const topic of topicsOf(table)) notifier.wake(topic, preloaded);
  if (hasCome(table.dueAt, after(clock.now(), SCHEDULE_HORIZON))) notifier.wake(SCHEDULE_TOPIC);
}
