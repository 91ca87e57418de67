import type { Card } from "@/engine/card/card";
import { err, ok, type Result } from "@/engine/result";
import { answerDiscard, resize } from "./calling";
import { courtesy, pass, vote } from "./charleston/charleston";
import { FIRST_STEP } from "./charleston/charleston-order";
import { exposeInstead, show, takeBack, throwIn } from "./endings/declaration";
import { declare } from "./endings/winning";
import type { GameEvent } from "./events";
import type { Move, SeatMove } from "./move";
import { refuse, type Refusal } from "./refusal";
import { BETTOR, hasCharleston, type Rules, type Seat } from "./rules";
import type { Deal, GameResult, GameState } from "./state";
import { lastEventNumber, noAnswers, startOfPlay } from "./table";
import { discard, draw, exchange, swap } from "./turn";
import { bet } from "./variants/bettor";
import { challenge } from "./variants/real-table";

/** What `applyMove` returns for a legal move. */
export interface Applied {
  state: GameState;
  /** What everyone saw happen. An answer that others have yet to match shows nothing. */
  events: GameEvent[];
}

/**
 * The state before the first move. The deal is not checked: take it from `dealFromSeed` or
 * `parseRecord`, with the same rules.
 */
export function startGame(rules: Rules, deal: Deal): GameState {
  const players = deal.racks.map((rack) => ({ rack: [...rack], exposures: [], arrived: [] }));
  return {
    rules,
    dice: deal.dice,
    prompt: 1,
    phase: hasCharleston(rules)
      ? { ...FIRST_STEP, answers: noAnswers({ players }) }
      : startOfPlay(rules),
    players,
    wall: [...deal.wall],
    discards: [],
    recent: [],
  };
}

/**
 * Plays one seat's move, and returns the next state with what the table saw. An illegal move gives
 * a `Refusal`. Either way `state` is left unchanged.
 */
export function applyMove(card: Card, state: GameState, move: SeatMove): Result<Applied, Refusal> {
  const next = structuredClone(state);
  const refusal = applyMoveInPlace(card, next, move.seat, move);
  if (refusal) return err(refusal);
  const seen = lastEventNumber(state);
  return ok({ state: next, events: next.recent.filter((event) => event.number > seen) });
}

/**
 * `applyMove` without the copy, for a loop that alone holds its state. Every check comes before
 * any change, so a refused move leaves the state as it was.
 */
export function applyMoveInPlace(
  card: Card,
  state: GameState,
  seat: Seat,
  move: Move,
): Refusal | null {
  const refusal = checkSeat(state, seat, move) ?? checkInThisGame(state.rules, move);
  if (refusal) return refusal;
  switch (move.do) {
    case "pass":
      return pass(state, seat, move);
    case "vote":
      return vote(state, seat, move);
    case "courtesy":
      return courtesy(state, seat, move);
    case "draw":
      return draw(state, seat);
    case "discard":
      return discard(state, seat, move);
    case "exchange":
      return exchange(state, seat, move);
    case "call":
      return state.phase.kind === "declaration"
        ? exposeInstead(card, state, seat, move)
        : answerDiscard(card, state, seat, move);
    case "claim":
    case "skip":
      return answerDiscard(card, state, seat, move);
    case "resize":
      return resize(card, state, seat, move);
    case "declare":
      return declare(card, state, seat, move);
    case "swap":
      return swap(state, seat, move);
    case "bet":
      return bet(state, seat, move);
    case "challenge":
      return challenge(card, state, seat, move);
    case "show":
      return show(card, state, seat, move);
    case "take-back":
      return takeBack(card, state, seat);
    case "throw-in":
      return throwIn(card, state, seat);
  }
}

/** How the game ended, or null while it goes on. */
export function resultOf({ phase }: GameState): GameResult | null {
  return phase.kind === "over" ? phase.result : null;
}

function checkSeat({ rules, players, phase }: GameState, seat: Seat, move: Move): Refusal | null {
  if (rules.bettor && seat === BETTOR) {
    if (move.do === "bet") return null;
    return refuse(
      "bettor-has-no-tiles",
      "You are the bettor in this game, so your one move is to back a player.",
    );
  }
  const player = players[seat];
  if (!player) return refuse("no-such-seat", `This table has no seat ${seat}.`);
  if (!player.dead || phase.kind === "over") return null;
  return refuse("hand-is-dead", "Your hand is dead, so you sit out the rest of this game.");
}

function checkInThisGame(rules: Rules, move: Move): Refusal | null {
  switch (move.do) {
    case "swap":
      return rules.blanks > 0 ? null : refuse("not-in-this-game", "This game has no blanks.");
    case "bet":
      return rules.bettor ? null : refuse("not-in-this-game", "This game has no bettor.");
    case "challenge":
    case "show":
    case "take-back":
    case "throw-in":
      if (rules.realTable) return null;
      return refuse(
        "not-in-this-game",
        "That move belongs to real-table mode. Here the table stops every mistake before it is made.",
      );
    default:
      return null;
  }
}
