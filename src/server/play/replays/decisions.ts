import type { Position } from "@/engine/record/position";
import { decisionAt, type ReplayDecision } from "@/engine/record/replay/decisions";
import { queuePosition } from "@/server/people/evidence/review-queue";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { openGame, type SavedGame } from "./saved-game";

/** Names one move of a saved game. */
export type DecisionRef = { replayId: string; moveIndex: number };

export type OpenedDecision = ReplayDecision & {
  game: SavedGame;
  /** The game, cut off just before the move. */
  position: Position;
};

export async function openDecision(
  tx: Transaction,
  actor: Actor,
  { replayId, moveIndex }: DecisionRef,
): Promise<OpenedDecision> {
  const game = await openGame(tx, actor, replayId);
  const decision = found(decisionAt(game.card, game.position, moveIndex), "decision");
  const position = { ...game.position, moves: game.position.moves.slice(0, moveIndex) };
  return { ...decision, game, position };
}

export async function queueDecision(
  { db, clock }: Platform,
  actor: Actor,
  ref: DecisionRef,
): Promise<void> {
  const { position, view } = await openDecision(db, actor, ref);
  await queuePosition(db, { personId: actor.id, position, seat: view.seat, now: clock.now() });
}
