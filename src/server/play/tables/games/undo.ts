import type { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { changeTableAs } from "../storage/change-table";
import { gameInPlay, type StoredTable } from "../storage/stored-table";
import { branchGame } from "./new-game";

/** Open racks and undo both show hidden tiles, so they are only for a deal that nobody else plays. */
export function mayPeek({ kind, coached, game }: StoredTable): boolean {
  return kind === "solo" && coached && !game?.sharedDeal;
}

export async function canUndo(tx: Transaction, table: StoredTable): Promise<boolean> {
  const game = gameInPlay(table);
  if (!game || !mayPeek(table)) return false;
  return (await tx.gameAction.count({ where: decisionsIn(game.id), take: 1 })) > 0;
}

/**
 * Goes back to the player's last decision, in a new game that starts with the moves before it.
 * Naming the game on screen means that a request sent twice goes back only once.
 */
export async function undoDecision(
  platform: Platform,
  actor: Actor,
  { tableId, gameId }: { tableId: string; gameId: string },
): Promise<void> {
  await changeTableAs(platform, actor, tableId, async (change) => {
    const { tx, table } = change;
    if (!mayPeek(table)) {
      throw new AppError("forbidden", "A move can be taken back only in your own practice game.");
    }
    const game = gameInPlay(table);
    if (game?.id !== gameId) {
      throw new AppError("conflict", "That game had moved on, so nothing was taken back.");
    }

    const last = await tx.gameAction.findFirst({
      where: decisionsIn(gameId),
      select: { sequence: true },
      orderBy: { sequence: "desc" },
    });
    if (!last) throw new AppError("conflict", "You have no move to take back yet.");
    await branchGame(change, game, last.sequence ?? 0);
  });
}

function decisionsIn(gameId: string): Prisma.GameActionWhereInput {
  return { gameId, personId: { not: null }, sequence: { not: null } };
}
