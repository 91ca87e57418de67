import type { Move } from "@/engine/game/move";
import type { Deal, GameState } from "@/engine/game/state";
import type { Position } from "@/engine/record/position";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";

/** A game's card, deal and moves so far. It shows every tile: the caller checks who is asking. */
export async function positionOfGame(tx: Transaction, gameId: string): Promise<Position> {
  const row = await tx.game.findUnique({
    where: { id: gameId },
    select: {
      deal: true,
      state: true,
      cardVersion: { select: { text: true } },
      actions: {
        where: { sequence: { not: null } },
        select: { seat: true, move: true },
        orderBy: { sequence: "asc" },
      },
    },
  });
  const game = found(row, "game");
  return {
    card: game.cardVersion.text,
    rules: (game.state as unknown as GameState).rules,
    deal: game.deal as unknown as Deal,
    moves: game.actions.map(({ seat, move }) => ({ ...(move as Move), seat })),
  };
}
