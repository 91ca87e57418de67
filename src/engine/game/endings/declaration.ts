import { awayByLine } from "@/engine/analysis/away";
import type { Card } from "@/engine/card/card";
import { handTiles, type Hand } from "@/engine/tiles/hand";
import { BLANK } from "@/engine/tiles/tile";
import { checkCallAllowed, settleIfAnswered, winOnDiscard } from "../calling";
import { checkExposure, callsFromHolding } from "../exposing";
import type { MoveOf } from "../move";
import { refuse, type Refusal, type RefusalCode } from "../refusal";
import type { Rules, Seat } from "../rules";
import type { DeclarationPhase, GameState } from "../state";
import { announce, liveSeats, openPhase, playerAt } from "../table";
import { wrongMoment } from "../timing";
import { playOnWithoutTheDead, putOut } from "../variants/real-table";
import { endWithoutWinner, win } from "./ending";
import { checkWin, withTile } from "./winning";

// In real-table mode, saying Mah Jongg and showing it are two moves. Mistakes happen in between.

// The whole table hears these, where a refusal speaks to one player.
const NO_LINE = "The 14 tiles match no line of the card.";
const FAULTS: Partial<Record<RefusalCode, string>> = {
  "win-joker-misplaced": "A joker is standing in a pair, or for a single tile.",
  "win-concealed-line": "The line is concealed, and the hand has an exposure.",
  "win-with-blank": "A blank can't be part of a winning hand.",
};

export function show(
  card: Card,
  state: GameState,
  seat: Seat,
  { line }: MoveOf<"show">,
): Refusal | null {
  const { phase, rules } = state;
  if (phase.kind !== "declaration" || phase.seat !== seat || phase.shown) {
    return wrongMoment(state, seat, "show");
  }
  const claimed = card.lines.find(({ id }) => id === line);
  if (line !== undefined && !claimed) {
    return refuse("no-such-line", `The card has no line called "${line}".`);
  }

  const { interrupted } = phase;
  const player = playerAt(state, seat);
  const hand = interrupted.kind === "claim" ? withTile(player, interrupted.tile) : player;
  const fault = checkWin(card, hand, rules);
  if (!fault) {
    if (interrupted.kind === "claim") winOnDiscard(card, state, seat, interrupted);
    else win(card, state, seat, null, { hand });
    return null;
  }

  announce(state, { kind: "false-mah-jongg", seat, reason: FAULTS[fault.code] ?? NO_LINE });
  if (mayBecomeExposure(card, state, phase)) openPhase(state, { ...phase, shown: true });
  else payForFalseMahJongg(card, state, phase, claimed?.value ?? nearestValue(card, hand));
  return null;
}

export function takeBack(card: Card, state: GameState, seat: Seat): Refusal | null {
  const { phase } = state;
  if (phase.kind !== "declaration" || phase.seat !== seat)
    return wrongMoment(state, seat, "take-back");
  if (phase.shown || phase.thrownIn.length > 0) {
    return refuse(
      "take-back-too-late",
      "Mah Jongg can be taken back only while nobody has shown any tiles, and it's too late for that.",
    );
  }

  const { interrupted } = phase;
  announce(state, { kind: "took-back", seat });
  if (interrupted.kind === "turn") {
    openPhase(state, interrupted);
  } else {
    interrupted.answers[seat] = { do: "skip" };
    settleIfAnswered(card, state, interrupted);
  }
  return null;
}

export function throwIn(card: Card, state: GameState, seat: Seat): Refusal | null {
  const { phase } = state;
  if (phase.kind !== "declaration" || !mayThrowIn(phase, seat)) {
    return wrongMoment(state, seat, "throw-in");
  }

  announce(state, { kind: "threw-in", seat });
  if (seat === phase.seat) {
    putOut(card, state, seat);
    playOnWithoutTheDead(card, state, phase.interrupted);
  } else {
    phase.thrownIn = [...phase.thrownIn, seat];
  }
  return null;
}

/** Others may give up before the hand is shown, and its owner after it has proved false. */
export function mayThrowIn(
  phase: Pick<DeclarationPhase, "seat" | "shown" | "thrownIn">,
  seat: Seat,
): boolean {
  return seat === phase.seat ? phase.shown : !phase.shown && !phase.thrownIn.includes(seat);
}

/** Saves a hand after a false Mah Jongg. The call then takes its place among any others. */
export function exposeInstead(
  card: Card,
  state: GameState,
  seat: Seat,
  { tiles }: MoveOf<"call">,
): Refusal | null {
  const { phase, rules } = state;
  const isDeclarer = phase.kind === "declaration" && phase.seat === seat && phase.shown;
  if (!isDeclarer || phase.interrupted.kind !== "claim") return wrongMoment(state, seat, "call");
  const { interrupted } = phase;
  const refusal = checkExposure(
    card,
    playerAt(state, seat),
    interrupted.tile,
    tiles,
    withoutMistakes(rules),
  );
  if (refusal) return refusal;

  interrupted.answers[seat] = { do: "call", tiles: [...tiles] };
  settleIfAnswered(card, state, interrupted);
  return null;
}

/** The rules by which an exposure must fit the card. */
export function withoutMistakes(rules: Rules): Rules {
  return { ...rules, realTable: false };
}

function mayBecomeExposure(
  card: Card,
  state: GameState,
  { seat, interrupted, thrownIn }: DeclarationPhase,
): boolean {
  const { rules, wall } = state;
  if (interrupted.kind !== "claim" || thrownIn.length > 0) return false;
  if (checkCallAllowed(rules, wall.length)) return false;
  return (
    callsFromHolding(card, playerAt(state, seat), interrupted.tile, withoutMistakes(rules)).length >
    0
  );
}

function payForFalseMahJongg(
  card: Card,
  state: GameState,
  { seat, thrownIn, interrupted }: DeclarationPhase,
  value: number,
): void {
  for (const out of [seat, ...thrownIn]) putOut(card, state, out);
  const [survivor, another] = liveSeats(state);
  if (thrownIn.length > 0 && survivor !== undefined && another === undefined) {
    endWithoutWinner(state, { kind: "false-mah-jongg", declarer: seat, survivor, value });
  } else {
    playOnWithoutTheDead(card, state, interrupted);
  }
}

/** A player who names no line is taken to have meant the nearest one. */
function nearestValue(card: Card, hand: Hand): number {
  const rack = handTiles(hand).filter((tile) => tile !== BLANK);
  const aways = awayByLine(card, { rack, exposures: [] }).map((away) => away ?? Infinity);
  return card.lines[aways.indexOf(Math.min(...aways))]?.value ?? 0;
}
