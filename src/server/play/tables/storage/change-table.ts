import { cardOfVersion } from "@/server/cards/library/card-versions";
import type { Actor } from "@/server/platform/actor";
import { after, SECOND } from "@/server/platform/clock";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import type { Member } from "../access";
import { makeAutomaticMoves } from "../moves/automatic-moves";
import { hasCome, nextDueAt } from "../moves/timing";
import { readTable, readTableAs } from "./read-table";
import type { PreloadedSnapshots } from "./snapshots";
import { storeTableSql } from "./store-table";
import { gameInPlay, type StoredTable, type TableChange } from "./stored-table";

export const SCHEDULE_TOPIC = "table-schedule";

/** The scheduler looks this often and this far ahead, so only a nearer deadline has to wake it. */
export const SCHEDULE_HORIZON = SECOND;

type Change<Outcome> = (locked: TableChange) => Promise<Outcome>;

type Stored = { table: StoredTable; dueAt: Date | null };

export function topicOf(tableId: string): string {
  return `table:${tableId}`;
}

/** Woken by a change at any of a class's tables. */
export function roomTopicOf(classId: string): string {
  return `room:${classId}`;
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
  change: (locked: TableChange, member: Member) => Promise<Outcome>,
): Promise<Outcome> {
  let member: Member;
  async function take(tx: Transaction): Promise<StoredTable[]> {
    await lockRow(tx, "Table", tableId);
    const read = await readTableAs(tx, actor, tableId);
    member = read.member;
    return [read.table];
  }
  return commitTables(platform, take, (tx, tables, now) => {
    const table = tables[0] as StoredTable;
    if (table.closedAt) throw new AppError("conflict", "This table has closed.");
    table.activeAt = now;
    return change({ tx, table, now }, member);
  });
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

/**
 * How tables change, apart from `tryPlainMove`. The change, the moves that follow from it and the next
 * deadlines are stored together, and nobody hears of them until they are. `take` locks and reads them.
 */
export async function commitTables<Outcome>(
  platform: Platform,
  take: (tx: Transaction) => Promise<StoredTable[]>,
  change: (tx: Transaction, tables: StoredTable[], now: Date) => Promise<Outcome>,
): Promise<Outcome> {
  const changed = await platform.db.$transaction(async (tx) => {
    const tables = await take(tx);
    const now = platform.clock.now();
    const outcome = await change(tx, tables, now);
    const stored: Stored[] = [];
    for (const table of tables) stored.push(await store(platform, { tx, table, now }));
    return { stored, outcome };
  });
  for (const stored of changed.stored) wakeFor(platform, stored);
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
  const stored = await store(platform, locked);
  return () => wakeFor(platform, stored);
}

export function topicsOf(table: StoredTable): string[] {
  return table.class ? [topicOf(table.id), roomTopicOf(table.class.id)] : [topicOf(table.id)];
}

/** Tells this instance's streams and scheduler of a change that has been stored. */
export function wakeFor(
  { clock, notifier }: Platform,
  { table, dueAt }: Stored,
  preloaded?: PreloadedSnapshots,
): void {
  for (const topic of topicsOf(table)) notifier.wake(topic, preloaded);
  if (hasCome(dueAt, after(clock.now(), SCHEDULE_HORIZON))) notifier.wake(SCHEDULE_TOPIC);
}

async function store({ notifier }: Platform, { tx, table, now }: TableChange): Promise<Stored> {
  const game = gameInPlay(table);
  if (game) makeAutomaticMoves({ card: await cardOfVersion(tx, game.cardVersionId), game, now });
  const announcement = notifier.notificationSql(topicsOf(table));
  const dueAt = nextDueAt(table);
  await tx.$executeRaw(storeTableSql({ table, now, dueAt, announcement }));
  return { table, dueAt };
}
