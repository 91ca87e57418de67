import type { Card } from "@/engine/card/card";
import { passRule } from "@/engine/game/charleston/charleston-order";
import { applyMoveInPlace, startGame } from "@/engine/game/game";
import type { Move } from "@/engine/game/move";
import type { Seat } from "@/engine/game/rules";
import { tileName } from "@/engine/tiles/names";
import { legalMoves } from "@/engine/view/legal-moves";
import { seatView, type SeatView } from "@/engine/view/seat-view";
import { stateAt, type Position } from "../position";

export interface ReplayDecision {
  /** The index of the move among the game's moves. */
  moveIndex: number;
  /** What the player knew when making it. */
  view: SeatView;
  played: Move;
}

/** Each time that a seat was asked something and had a real choice. */
export function decisionsOf(card: Card, position: Position, seat: Seat): ReplayDecision[] {
  const state = startGame(position.rules, position.deal);
  const decisions: ReplayDecision[] = [];

  for (const [moveIndex, { seat: mover, ...played }] of position.moves.entries()) {
    if (mover === seat && played.do !== "resize") {
      const view = seatView(state, seat);
      if (hasChoice(card, view)) decisions.push({ moveIndex, view: structuredClone(view), played });
    }
    applyMoveInPlace(card, state, mover, played);
  }
  return decisions;
}

/** Null if the game has no such move. */
export function decisionAt(
  card: Card,
  position: Position,
  moveIndex: number,
): ReplayDecision | null {
  const move = position.moves[moveIndex];
  const state = stateAt(card, { ...position, moves: position.moves.slice(0, moveIndex) });
  if (!move || move.do === "draw" || !state.ok) return null;
  const { seat, ...played } = move;
  return { moveIndex, view: seatView(state.value, seat), played };
}

export function hasChoice(card: Card, view: SeatView): boolean {
  if (view.ask !== "claim") return ["pass", "vote", "courtesy", "turn"].includes(view.ask ?? "");
  const { calls, canClaim } = legalMoves(card, view);
  return calls.length > 0 || canClaim;
}

/** Where in the game a decision falls: "The first right pass", "Turn 4". */
export function occasionOf({ phase, discards, seat }: SeatView): string {
  switch (phase.kind) {
    case "pass":
      return `The ${passRule(phase.pass).name} pass`;
    case "vote":
      return "The vote on a second Charleston";
    case "courtesy":
      return "The courtesy pass";
    case "claim":
      return `The ${tileName(phase.tile)} on offer`;
    default:
      return `Turn ${discards.filter((discard) => discard.seat === seat).length + 1}`;
  }
}

/** The same for two players of one deal who have come to the same point in it. */
export function pointOf({ view, played }: ReplayDecision): string {
  const occasion = occasionOf(view);
  if (view.ask === "claim") return `${occasion} with ${view.wall} left`;
  // A joker exchange shares its turn with the discard that follows it.
  return played.do === "exchange" ? `${occasion}, exchange` : occasion;
}
