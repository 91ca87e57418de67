import type { MoveOf } from "../move";
import { refuse, type Refusal } from "../refusal";
import { BETTOR, type Seat } from "../rules";
import type { GameState } from "../state";
import { announce, firstTurn, openPhase } from "../table";

export function bet(state: GameState, seat: Seat, { on }: MoveOf<"bet">): Refusal | null {
  if (seat !== BETTOR || state.phase.kind !== "bet") {
    return refuse(
      "bet-out-of-time",
      "Only the fifth player bets, and just once: after the Charleston and before the first discard.",
    );
  }
  if (!state.players[on])
    return refuse("no-such-seat", "Back one of the four players who hold tiles.");

  state.bet = on;
  announce(state, { kind: "bet-placed" });
  openPhase(state, firstTurn(state.rules));
  return null;
}
