import type { Card } from "@/engine/card/card";
import type { Move } from "@/engine/game/move";
import { without } from "@/engine/tiles/tile-list";
import { legalMoves } from "@/engine/view/legal-moves";
import type { SeatView } from "@/engine/view/seat-view";
import { isSameMove } from "./move-words";

/** Whether a move is open to the seat now, and of a kind that the coach grades. */
export function isChoice(card: Card, view: SeatView, move: Move): boolean {
  const legal = legalMoves(card, view);
  switch (move.do) {
    case "pass":
    case "courtesy":
      return (
        legal.pass?.do === move.do &&
        move.tiles.length >= legal.pass.min &&
        move.tiles.length <= legal.pass.max &&
        without(legal.pass.tiles, move.tiles) !== null
      );
    case "vote":
      return legal.canVote;
    case "discard":
      return legal.discards.includes(move.tile);
    case "call":
      return legal.calls.some(({ tiles }) => isSameMove({ do: "call", tiles }, move));
    case "skip":
      return legal.canSkip;
    case "claim":
      return legal.canClaim;
    case "declare":
      return legal.canDeclare;
    case "exchange":
      return legal.exchanges.some((each) => isSameMove({ do: "exchange", ...each }, move));
    case "swap":
      return legal.swaps.includes(move.tile);
    default:
      return false;
  }
}
