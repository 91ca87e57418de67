import type { Card } from "@/engine/card/card";
import { applyMove, startGame } from "@/engine/game/game";
import type { SeatMove } from "@/engine/game/move";
import type { Refusal } from "@/engine/game/refusal";
import { EAST, seatsOf, STANDARD_RULES, type Seat } from "@/engine/game/rules";
import type { GameState, Phase } from "@/engine/game/state";
import { err, ok, type Result } from "@/engine/result";
import type { Hand } from "@/engine/tiles/hand";
import { FLOWER, type Tile } from "@/engine/tiles/tile";

/** Where the student sits in a question: next in turn after East. */
export const LEARNER_SEAT: Seat = 1;

/** Just enough of a game to try a move in, so that the game's own rules mark the answer. */
export function trialTable(phase: Phase, hands: Partial<Record<Seat, Partial<Hand>>>): GameState {
  const players = seatsOf(STANDARD_RULES).map((seat) => ({
    rack: [...(hands[seat]?.rack ?? [])],
    exposures: [...(hands[seat]?.exposures ?? [])],
    arrived: [],
  }));
  const game = startGame(STANDARD_RULES, { racks: [], wall: [FLOWER, FLOWER], dice: null });
  return { ...game, phase, players };
}

export function turnOf(seat: Seat, began: "deal" | "draw" | "call" = "draw"): Phase {
  return { kind: "turn", seat, began, exchanged: false };
}

export function passOf(pass: number): Phase {
  return { kind: "pass", pass, answers: seatsOf(STANDARD_RULES).map(() => null) };
}

export function tryMoves(
  card: Card,
  start: GameState,
  moves: readonly SeatMove[],
): Result<GameState, Refusal> {
  let state = start;
  for (const move of moves) {
    const applied = applyMove(card, state, move);
    if (!applied.ok) return err(applied.error);
    state = applied.value.state;
  }
  return ok(state);
}

export function refusalOf(card: Card, state: GameState, ...moves: SeatMove[]): Refusal | null {
  const outcome = tryMoves(card, state, moves);
  return outcome.ok ? null : outcome.error;
}

/** Why the learner may not call East's discard and expose it with the copies held, or null. */
export function callRefusal(card: Card, hand: Hand, tile: Tile): Refusal | null {
  const table = trialTable(turnOf(EAST), { [EAST]: { rack: [tile] }, [LEARNER_SEAT]: hand });
  const copies = hand.rack.filter((each) => each === tile);
  const refusals = [copies, ...copies.map((_, count) => copies.slice(0, count))].map((tiles) =>
    refusalOf(
      card,
      table,
      { seat: EAST, do: "discard", tile },
      { seat: LEARNER_SEAT, do: "call", tiles },
    ),
  );
  return refusals.includes(null) ? null : (refusals[0] as Refusal);
}
