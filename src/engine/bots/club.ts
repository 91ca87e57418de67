import { kindOf } from "@/engine/analysis/counts";
import type { Card } from "@/engine/card/card";
import type { Move } from "@/engine/game/move";
import { isOrdinary } from "@/engine/tiles/tile";
import type { BotView } from "./bot-view";
import {
  chooseAnswer,
  chooseCourtesy,
  chooseDiscard,
  choosePass,
  chooseTurn,
  chooseVote,
} from "./club-choices";
import { newClubHand, takeSeat } from "./club-hand";

/** Filled afresh for every move, since making its arrays takes longer than most decisions. */
const hand = newClubHand();

/**
 * Plays like a steady club player: follows the nearest lines, drops dead ones, and never defends.
 */
export function chooseClubMove(card: Card, view: BotView): Move {
  takeSeat(hand, card, view);
  switch (view.ask) {
    case "pass":
      return choosePass(hand, view.pass, view.blind);
    case "vote":
      return chooseVote(hand);
    case "courtesy":
      return chooseCourtesy(hand);
    case "turn":
      return chooseTurn(hand, view.exposures, view.justCalled);
    case "claim": {
      const offer = view.discards.at(-1);
      if (!offer || !isOrdinary(offer.tile) || offer.seat === view.seat) return { do: "skip" };
      return chooseAnswer(hand, kindOf(offer.tile), view.wall);
    }
  }
}

export function chooseClubDiscard(card: Card, view: BotView): Move {
  takeSeat(hand, card, view);
  return chooseDiscard(hand);
}
