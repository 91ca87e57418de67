import type { Card } from "@/engine/card/card";
import { evidenceAgainst, judgeHand } from "@/engine/game/endings/dead-hand";
import { isWin, withTile } from "@/engine/game/endings/winning";
import type { Move } from "@/engine/game/move";
import type { Seat } from "@/engine/game/rules";
import type { Tile } from "@/engine/tiles/tile";
import { legalMoves } from "@/engine/view/legal-moves";
import { holdingOf, type SeatView } from "@/engine/view/seat-view";

/** Another player whose hand is dead by what is showing, or null. */
export function handToChallenge(card: Card, view: SeatView): Seat | null {
  const { seats, discards, phase, rules } = view;
  const target = seats.findIndex(({ dead }, seat) => {
    if (dead || seat === view.seat) return false;
    return judgeHand(card, evidenceAgainst(seat, seats, discards, phase.kind === "claim"), rules)
      .dead;
  });
  return target < 0 ? null : target;
}

/** A bot declares only true hands, but it may take over from a person who has declared a false one. */
export function finishDeclaration(card: Card, view: SeatView, claimed: Tile | null): Move {
  const {
    canShow,
    canTakeBack,
    calls: [call],
  } = legalMoves(card, view);
  if (!canShow) return call ? { do: "call", tiles: call.tiles } : { do: "throw-in" };
  const hand = claimed ? withTile(holdingOf(view), claimed) : holdingOf(view);
  return canTakeBack && !isWin(card, hand) ? { do: "take-back" } : { do: "show" };
}
