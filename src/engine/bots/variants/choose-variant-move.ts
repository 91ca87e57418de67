import type { BotView } from "@/engine/bots/bot-view";
import { chooseMove, type BotLevel } from "@/engine/bots/choose-move";
import type { Card } from "@/engine/card/card";
import { checkCallAllowed, checkClaimAllowed } from "@/engine/game/calling";
import { TILES_IN_A_PASS } from "@/engine/game/charleston/charleston-order";
import type { Move } from "@/engine/game/move";
import { EAST, isTwoRack } from "@/engine/game/rules";
import { BLANK, isOrdinary, JOKER } from "@/engine/tiles/tile";
import { botView } from "@/engine/view/bot-view";
import { legalMoves, type LegalExchange, type LegalMoves } from "@/engine/view/legal-moves";
import type { SeatView } from "@/engine/view/seat-view";
import { hasSpareTile, leastAway, tileToSwapFor } from "./blanks";
import { handsOf, viewForHand, type PlannedHand } from "./hands";
import { chooseNoCardMove } from "./no-card";
import { finishDeclaration, handToChallenge } from "./real-table";

/** Answers any question under any rules, leaving each choice about one hand to `chooseMove`. */
export function chooseVariantMove(card: Card, view: SeatView, level: BotLevel): Move {
  const { phase } = view;
  switch (phase.kind) {
    case "draw":
      return { do: "draw" };
    case "bet":
      // A bettor sees no rack, and East has the extra tile.
      return { do: "bet", on: EAST };
    case "declaration":
      return finishDeclaration(card, view, phase.tile);
    case "turn":
      return takeTurn(card, view, level);
    case "claim":
      return answerDiscard(card, view, level);
    default:
      return answerCharleston(card, view, level);
  }
}

function decide(card: Card, view: BotView, level: BotLevel): Move {
  return view.rules?.noCard ? chooseNoCardMove(view) : chooseMove(card, view, level);
}

function answerCharleston(card: Card, view: SeatView, level: BotLevel): Move {
  if (view.ask === "pass" && view.rack.includes(BLANK)) {
    const tiles = view.rack.filter(isOrdinary);
    if (tiles.length < TILES_IN_A_PASS) return { do: "pass", tiles };
  }
  return decide(card, botView(view), level);
}

function takeTurn(card: Card, view: SeatView, level: BotLevel): Move {
  const { rules, rack } = view;
  const isOneWholeHand = !isTwoRack(rules) && !rack.includes(BLANK);
  const move = isOneWholeHand ? decide(card, botView(view), level) : playHands(card, view, level);
  const target = rules.realTable && move.do === "discard" ? handToChallenge(card, view) : null;
  return target === null ? move : { do: "challenge", target };
}

function playHands(card: Card, view: SeatView, level: BotLevel): Move {
  const { rules, rack } = view;
  const legal = legalMoves(card, view);
  if (legal.wins.length > 0) return { do: "declare" };

  const hands = handsOf(card, view);
  const wanted = legal.swaps.length > 0 && tileToSwapFor(card, view, hands, legal.swaps);
  if (wanted) return { do: "swap", tile: wanted };
  const exchange = harmlessExchange(card, view, hands, legal);
  if (exchange) return exchange;

  const roomy = hands.findLast((hand) => hasSpareTile(card, hand, rules));
  if (!roomy && rack.includes(BLANK)) return { do: "discard", tile: BLANK };
  const hand = roomy ?? (hands.at(-1) as PlannedHand);
  const seen = viewForHand(view, hand);
  const move = decide(card, seen, level);
  if (move.do !== "exchange") return move;
  // One hand's view numbers the exposures in its own way.
  const tile = seen.exposures[move.owner]?.[move.exposure]?.tile;
  return exchangeMove(legal.exchanges.find((each) => each.tile === tile)) ?? move;
}

/** A joker that can be taken without setting back the hand that gives up the tile. */
function harmlessExchange(
  card: Card,
  { rules }: SeatView,
  hands: readonly PlannedHand[],
  { exchanges }: LegalMoves,
): Move | null {
  const harmless = exchanges.find(({ tile }) =>
    hands.some((hand) => {
      const place = hand.rack.indexOf(tile);
      const after = place < 0 ? null : { ...hand, rack: hand.rack.with(place, JOKER) };
      return after && leastAway(card, after, rules) <= leastAway(card, hand, rules);
    }),
  );
  return exchangeMove(harmless);
}

function exchangeMove(exchange: LegalExchange | undefined): Move | null {
  return exchange ? { do: "exchange", owner: exchange.owner, exposure: exchange.exposure } : null;
}

function answerDiscard(card: Card, view: SeatView, level: BotLevel): Move {
  const { rules } = view;
  const move = isTwoRack(rules)
    ? answerForBothHands(card, view, level)
    : decide(card, botView(view), level);
  const isBarred =
    (move.do === "claim" && checkClaimAllowed(rules, view.shortWall)) ||
    (move.do === "call" && checkCallAllowed(rules, view.wall));
  return isBarred ? { do: "skip" } : move;
}

function answerForBothHands(card: Card, view: SeatView, level: BotLevel): Move {
  const { canClaim, calls } = legalMoves(card, view);
  if (canClaim) return { do: "claim" };
  if (calls.length === 0) return { do: "skip" };
  for (const hand of handsOf(card, view)) {
    const move = decide(card, viewForHand(view, hand), level);
    if (move.do === "call") return { ...move, onRack: hand.onRack };
  }
  return { do: "skip" };
}
