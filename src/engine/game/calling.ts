import type { Card } from "@/engine/card/card";
import type { Result } from "@/engine/result";
import type { Exposure } from "@/engine/tiles/hand";
import { win } from "./endings/ending";
import { findWin } from "./endings/winning";
import { handBeforeCall, placeExposure, withExposure } from "./exposing";
import type { MoveOf } from "./move";
import { refuse, type Refusal } from "./refusal";
import { seatAfter, type Rules, type Seat } from "./rules";
import type { ClaimPhase, GameState } from "./state";
import {
  announce,
  hasJustCalled,
  isAsked,
  newTurn,
  openDeclaration,
  openPhase,
  playerAt,
} from "./table";
import { wrongMoment } from "./timing";
import { playOnFrom } from "./turn";
import { inShortWall } from "./variants/short-wall";

type Answer = MoveOf<"call" | "claim" | "skip">;

/** Takes one seat's answer to a discard. The last answer settles who gets the tile. */
export function answerDiscard(
  card: Card,
  state: GameState,
  seat: Seat,
  move: Answer,
): Refusal | null {
  const { phase } = state;
  if (phase.kind !== "claim" || !isAsked(phase, seat)) return wrongMoment(state, seat, move.do);
  const refusal = checkAnswer(card, state, seat, phase, move);
  if (refusal) return refusal;

  phase.answers[seat] = copyOf(move);
  settleIfAnswered(card, state, phase);
  return null;
}

export function resize(
  card: Card,
  state: GameState,
  seat: Seat,
  move: MoveOf<"resize">,
): Refusal | null {
  const { phase, rules } = state;
  if (phase.kind !== "turn" || phase.seat !== seat || !hasJustCalled(phase)) {
    return wrongMoment(state, seat, "resize");
  }
  const player = playerAt(state, seat);
  const { hand, called } = handBeforeCall(player);
  const exposure = placeExposure(card, { ...player, ...hand }, called, move, rules);
  if (!exposure.ok) return exposure.error;

  Object.assign(player, withExposure(hand, exposure.value));
  announce(state, { kind: "resized", seat, exposure: exposure.value });
  openPhase(state, phase);
  return null;
}

export function checkCallAllowed(rules: Rules, tilesLeft: number): Refusal | null {
  if (!rules.lastDiscardWinsOnly || tilesLeft > 0) return null;
  return refuse(
    "last-discard",
    "That is the last discard, and at this table it can be called only for Mah Jongg.",
  );
}

export function checkClaimAllowed(rules: Rules, isShortWall: boolean): Refusal | null {
  if (!rules.coldWall || !isShortWall) return null;
  return refuse(
    "cold-wall",
    "This table plays a cold wall. Now that we are in the last short wall, you must draw your winning tile yourself.",
  );
}

/**
 * The seat that gets a discard, or null if all let it go. A win beats an exposure. Between equals,
 * the nearer in turn after the thrower comes first.
 */
export function takerOf(answers: ClaimPhase["answers"], from: Seat, rules: Rules): Seat | null {
  let caller: Seat | null = null;
  for (let places = 1; places < rules.seats; places++) {
    const seat = seatAfter(from, places, rules);
    const answer = answers[seat]?.do;
    if (answer === "claim") return seat;
    if (answer === "call") caller ??= seat;
  }
  return caller;
}

export function settleIfAnswered(card: Card, state: GameState, phase: ClaimPhase): void {
  const { from, answers } = phase;
  if (answers.some((answer, seat) => !answer && seat !== from)) return;

  const taker = takerOf(answers, from, state.rules);
  if (taker === null) return playOnFrom(state, from);
  const answer = answers[taker];
  if (answer?.do !== "call") {
    return state.rules.realTable
      ? openDeclaration(state, taker, phase)
      : winOnDiscard(card, state, taker, phase);
  }

  const exposure = placeExposure(card, playerAt(state, taker), phase.tile, answer, state.rules);
  if (!exposure.ok) throw new Error(`Seat ${taker} has no exposure to make.`);
  expose(state, taker, from, exposure.value);
}

export function winOnDiscard(
  card: Card,
  state: GameState,
  winner: Seat,
  { from, tile, answers }: ClaimPhase,
): void {
  const player = playerAt(state, winner);
  const claim = answers[winner];
  const found = claim?.do === "claim" && findWin(card, player, tile, claim, state.rules);
  if (!found || !found.ok) throw new Error(`Seat ${winner} has no winning claim.`);

  markTaken(state, winner);
  player.rack = [...player.rack, tile];
  player.arrived = [tile];
  win(card, state, winner, from, found.value);
}

function checkAnswer(
  card: Card,
  state: GameState,
  seat: Seat,
  { tile }: ClaimPhase,
  move: Answer,
): Refusal | null {
  if (move.do === "skip") return null;
  const { rules, wall, dice } = state;
  const player = playerAt(state, seat);
  if (move.do === "call") {
    return (
      checkCallAllowed(rules, wall.length) ??
      refusalIn(placeExposure(card, player, tile, move, rules))
    );
  }
  const barred = checkClaimAllowed(rules, inShortWall(wall.length, dice));
  // At a real table nobody checks a hand until it is shown.
  if (barred || rules.realTable) return barred;
  return refusalIn(findWin(card, player, tile, move, rules));
}

function refusalIn(result: Result<unknown, Refusal>): Refusal | null {
  return result.ok ? null : result.error;
}

/** The move without its seat, and sharing nothing with the caller's copy. */
function copyOf(move: Answer): Answer {
  if (move.do === "skip") return { do: "skip" };
  const rack = move.onRack === undefined ? {} : { onRack: move.onRack };
  if (move.do === "call") return { do: "call", tiles: [...move.tiles], ...rack };
  return { do: "claim", ...(move.tiles && { tiles: [...move.tiles] }), ...rack };
}

function expose(state: GameState, seat: Seat, from: Seat, exposure: Exposure): void {
  const player = playerAt(state, seat);
  markTaken(state, seat);
  Object.assign(player, withExposure(player, exposure), { arrived: [] });
  announce(state, { kind: "called", seat, from, exposure });
  openPhase(state, newTurn(seat, "call"));
}

function markTaken(state: GameState, takenBy: Seat): void {
  const discard = state.discards.pop();
  if (discard) state.discards.push({ ...discard, takenBy });
}
