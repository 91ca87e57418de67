import type { SeatMove } from "@/engine/game/move";
import { forcedMove } from "@/engine/view/forced-move";
import { legalMoves } from "@/engine/view/legal-moves";
import { seatView } from "@/engine/view/seat-view";
import { isAmongPeople } from "../storage/stored-table";
import { logTrustedMove, type Play } from "./game-log";
import { peopleAsked } from "./timing";

/** Makes the moves in which a player has no choice, so that nobody is asked for them. */
export function makeAutomaticMoves(play: Play): void {
  for (let move = automaticMove(play); move; move = automaticMove(play)) {
    logTrustedMove(play, move);
  }
}

function automaticMove({ card, game }: Play): SeatMove | null {
  const { state } = game;
  // Among people everyone is asked about every discard. Otherwise a wait would show who wants it.
  const [seat] = peopleAsked(game);
  if (state.phase.kind !== "claim" || isAmongPeople(game) || seat === undefined) {
    return forcedMove(card, state);
  }
  // In real-table mode a mistaken call is a legal one, so the player is offered those tiles too.
  const { calls, canClaim } = legalMoves(card, seatView(state, seat));
  return calls.length > 0 || canClaim ? null : { seat, do: "skip" };
}
