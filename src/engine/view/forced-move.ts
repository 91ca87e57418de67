import type { Card } from "@/engine/card/card";
import type { SeatMove } from "@/engine/game/move";
import type { GameState } from "@/engine/game/state";
import { legalMoves } from "./legal-moves";
import { seatView } from "./seat-view";

/**
 * The move that a table may make for a player who has no other, such as a draw. Null if there is
 * none. Letting a discard go is never one: its speed would tell everyone who could not use the
 * tile.
 */
export function forcedMove(card: Card, state: GameState): SeatMove | null {
  const { phase } = state;
  if (phase.kind === "draw") return { seat: phase.seat, do: "draw" };
  if (phase.kind !== "declaration") return null;
  const { canShow, canTakeBack } = legalMoves(card, seatView(state, phase.seat));
  return canShow && !canTakeBack ? { seat: phase.seat, do: "show" } : null;
}
