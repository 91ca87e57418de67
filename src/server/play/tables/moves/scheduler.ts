import { cardOfVersion } from "@/server/cards/library/card-versions";
import { after, SECOND } from "@/server/platform/clock";
import { columnsOf, updateSql } from "@/server/platform/model-sql";
import type { Platform } from "@/server/platform/platform";
import { listenForWakeups } from "@/server/platform/wakeups";
import { takeTurns } from "@/server/platform/worker/take-turns";
import { commitMoves } from "../storage/change-table";
import { readTable } from "../storage/read-table";
import { gameInPlay } from "../storage/stored-table";
import { SCHEDULE_HORIZON, SCHEDULE_TOPIC } from "../storage/topics";
import { makingDueMoves } from "./due-moves";

const Table = columnsOf("Table");

/** How long a claimed table waits to be tried again, if its instance fails or dies in mid-move. */
const CLAIM_LASTS = 2 * SECOND;

/** Plays bots' moves and keeps every deadline. Deadlines are rows, so a restart loses none. */
export async function runScheduler(platform: Platform, signal: AbortSignal): Promise<void> {
  const wakeups = listenForWakeups(platform.notifier, SCHEDULE_TOPIC, signal);
  while (!signal.aborted) {
    const sleep = await advanceDueTables(platform).catch((err: unknown) => {
      platform.log.error({ err }, "Could not look for tables that are due");
      return SCHEDULE_HORIZON;
    });
    await wakeups.next(sleep);
  }
  wakeups.stop();
}

/** Gives the milliseconds until it should next be called. */
export async function advanceDueTables(platform: Platform): Promise<number> {
  const { db, clock, log } = platform;
  const soon = await db.table.findMany({
    where: { dueAt: { lte: after(clock.now(), SCHEDULE_HORIZON) } },
    select: { id: true, dueAt: true },
    orderBy: { dueAt: "asc" },
  });
  for (const { id, dueAt } of soon) {
    const wait = Number(dueAt) - Number(clock.now());
    if (wait > 0) return wait;
    try {
      if (await claim(platform, id)) await advanceTable(platform, id);
    } catch (err) {
      log.error({ err, tableId: id }, "Could not advance a table");
    }
  }
  return SCHEDULE_HORIZON;
}

/**
 * Puts its deadline off, so that one instance thinks for it however many there are. A table that is
 * being changed is passed over, because waiting for it would hold up all the rest.
 */
async function claim({ db, clock }: Platform, tableId: string): Promise<boolean> {
  const now = clock.now();
  const claimed = await db.$executeRaw`
    ${updateSql("Table", { dueAt: after(now, CLAIM_LASTS) })} WHERE ${Table.id} = (
      SELECT ${Table.id} FROM "Table" WHERE ${Table.id} = ${tableId} AND ${Table.dueAt} <= ${now}
      FOR NO KEY UPDATE SKIP LOCKED
    )`;
  return claimed > 0;
}

/**
 * Thinks outside any transaction, so that it never holds a lock. If the table has changed meanwhile
 * nothing is stored, and that change has set the next deadline.
 */
async function advanceTable(platform: Platform, tableId: string): Promise<void> {
  const { db, clock } = platform;
  const table = await readTable(db, tableId);
  const game = gameInPlay(table);
  if (game && !table.closedAt && !table.paused) {
    const card = await cardOfVersion(db, game.cardVersionId);
    await takeTurns(makingDueMoves(table, { card, game, now: clock.now() }));
  }
  await commitMoves(platform, { table, now: clock.now() });
}
