import { DatabaseError } from "pg";
import type { Prisma } from "@/generated/prisma/client";
import { cardOfVersion } from "@/server/cards/library/card-versions";
import { rightAttemptsSql } from "@/server/people/evidence/attempts";
import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { runPrepared } from "@/server/platform/prepared";
import { topicsOf, wakeFor } from "../storage/change-table";
import { readSnapshots, watchersOf, type PreloadedSnapshots } from "../storage/snapshots";
import { storeTableSql } from "../storage/store-table";
import { gameInPlay, seatOf } from "../storage/stored-table";
import { makeAutomaticMoves } from "./automatic-moves";
import { applyPlayerMove, tableRefusal, type MoveRequest } from "./player-move";
import { nextDueAt } from "./timing";

const UNIQUE_VIOLATION = "23505";

/**
 * Most moves are legal and on time, and those need no lock. One statement reads the table, for her
 * and for this instance's streams of it, and one stores it unless it has changed. The streams are
 * then handed what was stored. False means that nothing was.
 */
export async function tryPlainMove(
  platform: Platform,
  actor: Actor,
  request: MoveRequest,
): Promise<boolean> {
  const { db, clock, notifier } = platform;
  const { tableId } = request;
  const watchers = watchersOf(platform, tableId);
  const [own, ...theirs] = await readSnapshots(platform, [{ actor, tableId }, ...watchers]);
  if (!own?.table || own.isHost === null) return false;

  const { table } = own;
  const { game } = table;
  const seat = seatOf(game, actor.id);
  if (!game || !seat || table.closedAt) return false;
  const place = { ...seat, game };
  if (tableRefusal(table, place, request)) return false;

  const now = clock.now();
  const play = { card: await cardOfVersion(db, game.cardVersionId), game, now };
  const { refusal, attempt } = applyPlayerMove(play, actor, place, request);
  if (refusal) return false;
  makeAutomaticMoves(play);
  table.activeAt = now;

  const dueAt = nextDueAt(table);
  const statement = storeTableSql({
    table,
    now,
    dueAt,
    announcement: notifier.notificationSql(topicsOf(table)),
    alongside: rightAttemptsSql(attempt ? [attempt] : []),
    onlyIfUnchanged: true,
  });
  if (!(await tryToStore(platform, statement))) return false;

  table.version++;
  const preloaded: PreloadedSnapshots = new Map(
    watchers.map((watcher, place) => [watcher, theirs[place]]),
  );
  // The statement works out a finished game's payments, so that one is read back.
  wakeFor(platform, { table, dueAt }, gameInPlay(table) ? preloaded : undefined);
  return true;
}

async function tryToStore(platform: Platform, statement: Prisma.Sql): Promise<boolean> {
  try {
    return (await runPrepared(platform, "plain-move", statement)).length > 0;
  } catch (error) {
    // The action id is known, so she is owed its first answer.
    if (error instanceof DatabaseError && error.code === UNIQUE_VIOLATION) return false;
    throw error;
  }
}
