import type { GameState } from "@/engine/game/state";
import { makeRecord, type GameRecord } from "@/engine/record/record";
import { requireExport } from "@/server/cards/library/access";
import type { Actor } from "@/server/platform/actor";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { memberOf } from "../access";
import { positionOfGame } from "./game-position";
import { mayOpenDeal } from "./shared-deals";

/** A record shows every rack, so only a finished game has one. */
export async function readRecord(
  { db }: Platform,
  actor: Actor,
  { tableId, gameId }: { tableId: string; gameId: string },
): Promise<GameRecord> {
  const member = await memberOf(db, actor, tableId);
  const row = await db.game.findFirst({
    where: { id: gameId, tableId, finishedAt: { not: null } },
    select: {
      state: true,
      sharedDeal: true,
      cardVersionId: true,
      table: { select: { kind: true } },
    },
  });
  const { state, sharedDeal, cardVersionId, table } = found(row, "finished game");
  await requireExport(db, actor, cardVersionId);
  if (table.kind === "class" && !(await mayOpenDeal(db, member, sharedDeal))) {
    throw new AppError("forbidden", "This deal opens to you when you have finished playing it.");
  }
  return makeRecord(await positionOfGame(db, gameId), state as unknown as GameState);
}
