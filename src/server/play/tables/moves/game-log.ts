import type { Card } from "@/engine/card/card";
import { applyMove } from "@/engine/game/game";
import type { SeatMove } from "@/engine/game/move";
import type { Refusal } from "@/engine/game/refusal";
import type { Sender, StoredGame } from "../storage/stored-table";

/** A game being played on in memory. */
export type Play = { card: Card; game: StoredGame; now: Date };

/** For a move that no browser sent. The colon keeps it apart from any id that one could. */
export function tableActionId(sequence: number): string {
  return `table:${sequence}`;
}

/** Asks the engine, and moves the game on. A person's refused move is kept, and changes nothing. */
export function logMove(
  { card, game, now }: Play,
  move: SeatMove,
  sender?: Sender,
): Refusal | null {
  const applied = applyMove(card, game.state, move);
  if (!applied.ok) {
    if (sender) game.unsaved.push({ move, sender, sequence: null, refusal: applied.error });
    return applied.error;
  }

  const { state } = applied.value;
  if (state.prompt !== game.state.prompt) Object.assign(game, { promptedAt: now, heldBy: [] });
  game.state = state;
  game.unsaved.push({ move, sender, sequence: game.moveCount++, refusal: null });
  return null;
}

/** For bots and for the table's own moves, where a refusal could only be a fault of ours. */
export function logTrustedMove(play: Play, move: SeatMove): void {
  const refusal = logMove(play, move);
  if (refusal) throw new Error(`Game ${play.game.id} refused our own ${move.do}: ${refusal.code}`);
}
