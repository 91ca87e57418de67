import type { Happening } from "./events";
import type { Move } from "./move";
import { BETTOR, EAST, isTwoRack, participantsOf, seatsOf, type Rules, type Seat } from "./rules";
import type { Answers, ClaimPhase, DrawPhase, GameState, Phase, Player, TurnPhase } from "./state";

// Two rounds of draws and discards: enough to catch up a player who looked away.
const RECENT_EVENTS = 16;

export function playerAt(state: GameState, seat: Seat): Player {
  const player = state.players[seat];
  if (!player) throw new RangeError(`This table has no seat ${seat}.`);
  return player;
}

export function answerOf(phase: Phase, seat: Seat): Move | null {
  return "answers" in phase ? (phase.answers[seat] ?? null) : null;
}

export function isAsked(phase: Phase, seat: Seat): boolean {
  switch (phase.kind) {
    case "over":
      return false;
    case "bet":
      return seat === BETTOR;
    case "draw":
    case "turn":
    case "declaration":
      return phase.seat === seat;
    case "claim":
      return phase.from !== seat && phase.answers[seat] === null;
    default:
      return phase.answers[seat] === null;
  }
}

/** The seats that the game is waiting for. While a discard is on offer, this is a secret. */
export function seatsAsked(state: GameState): Seat[] {
  return participantsOf(state.rules).filter((seat) => isAsked(state.phase, seat));
}

export function liveSeats(state: GameState): Seat[] {
  return seatsOf(state.rules).filter((seat) => !playerAt(state, seat).dead);
}

/** What follows the Charleston, or the deal in a game that has none. */
export function startOfPlay(rules: Rules): Phase {
  return rules.bettor ? { kind: "bet" } : firstTurn(rules);
}

export function firstTurn(rules: Rules): DrawPhase | TurnPhase {
  if (isTwoRack(rules)) return { kind: "draw", seat: EAST };
  return newTurn(EAST, "deal");
}

export function newTurn(seat: Seat, began: TurnPhase["began"]): TurnPhase {
  return { kind: "turn", seat, began, exchanged: false };
}

/** An exchange or a swap does not end the turn. */
export function turnAfterExchange(turn: TurnPhase): TurnPhase {
  return { ...turn, exchanged: true };
}

/**
 * From a call until the caller's next exchange or discard, the caller may resize but not declare.
 */
export function hasJustCalled({ began, exchanged }: TurnPhase): boolean {
  return began === "call" && !exchanged;
}

export function noAnswers(state: Pick<GameState, "players">): Answers<never> {
  return state.players.map(() => null);
}

/** Puts a new question to the table. */
export function openPhase(state: GameState, phase: Phase): void {
  state.phase = phase;
  state.prompt += 1;
}

export function openDeclaration(
  state: GameState,
  seat: Seat,
  interrupted: TurnPhase | ClaimPhase,
): void {
  const from = interrupted.kind === "claim" ? interrupted.from : null;
  announce(state, { kind: "declared", seat, from });
  openPhase(state, { kind: "declaration", seat, interrupted, shown: false, thrownIn: [] });
}

export function lastEventNumber(state: GameState): number {
  return state.recent.at(-1)?.number ?? 0;
}

export function announce(state: GameState, happening: Happening): void {
  state.recent.push(Object.assign(happening, { number: lastEventNumber(state) + 1 }));
  if (state.recent.length > RECENT_EVENTS) state.recent.shift();
}
