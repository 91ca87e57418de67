import { kindOf } from "@/engine/analysis/counts";
import {
  handAfterCall,
  possibleCalls,
  possibleExchanges,
  type ExchangeOption,
} from "@/engine/analysis/options";
import { isWinning } from "@/engine/analysis/winning";
import type { BotView } from "@/engine/bots/bot-view";
import { withJokerRedeemed } from "@/engine/game/exposing";
import type { Move } from "@/engine/game/move";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { evaluate } from "./evaluation";
import { prospectsOf, relianceOn, type Prospects } from "./prospects";
import {
  inOrder,
  evaluatedMove,
  winningChoice,
  withBonus,
  type EvaluatedMove,
} from "./scored-move";
import { situationOf, type Situation } from "./situation";

/** In stakes, what any exposure costs, so that a hand that cannot win shows nothing. */
const EXPOSURE_COST = 0.01;
/** A joker that the player takes is also one that no opponent can. */
const JOKER_DENIED = 0.005;
/**
 * A discard is plausible unless this much more of the hand rests on it than on its sparest tile,
 */
const CLEARLY_NEEDED = 0.3;
/** or whatever rests on it, if it is safer than that tile by this much. */
const CLEARLY_SAFER = 0.015;

/** A pruned search leaves out the discards that cannot be best, for when only the best matters. */
export type Depth = "pruned" | "full";

export function turnChoices(situation: Situation, depth: Depth): EvaluatedMove[] {
  const { card, hand, view } = situation;
  const choices = discardChoices(situation, depth);
  for (const option of possibleExchanges(hand.rack, view.exposures)) {
    choices.push(judgeExchange(situation, option));
  }
  const justCalled = view.ask === "turn" && view.justCalled;
  if (!justCalled && isWinning(card, hand)) choices.push(winningChoice({ do: "declare" }));
  return choices;
}

export function claimChoices(situation: Situation): EvaluatedMove[] {
  const { card, hand, view } = situation;
  const choices = [evaluatedMove({ do: "skip" }, evaluate(prospectsOf(situation), []))];

  const tile = tileOnOffer(view);
  if (!tile) return choices;
  if (isWinning(card, { ...hand, rack: [...hand.rack, tile] })) {
    choices.push(winningChoice({ do: "claim" }));
  }
  for (const tiles of possibleCalls(card, hand, tile)) choices.push(judgeCall(situation, tiles));
  return choices;
}

/** The last discard, unless it is a joker or the seat's own. */
export function tileOnOffer({ discards, seat }: BotView): Tile | null {
  const offer = discards.at(-1);
  return !offer || offer.tile === JOKER || offer.seat === seat ? null : offer.tile;
}

/** A call is as good as the best turn that it leads to. */
export function judgeCall(situation: Situation, tiles: readonly Tile[]): EvaluatedMove {
  const { view, hand } = situation;
  const offer = view.discards.at(-1)!;
  const { rack, exposures } = handAfterCall(hand, offer.tile, tiles);
  const after: BotView = {
    ...view,
    ask: "turn",
    justCalled: true,
    rack,
    exposures: view.exposures.with(view.seat, exposures),
    discards: view.discards.with(-1, { ...offer, takenBy: view.seat }),
  };
  const move: Move = { do: "call", tiles: [...tiles] };
  const cost = EXPOSURE_COST * (1 + countOf(tiles, JOKER));
  return withBonus({ ...bestTurn(situation, after), move }, -cost);
}

function judgeExchange(
  situation: Situation,
  { owner, exposure, tile }: ExchangeOption,
): EvaluatedMove {
  const { view } = situation;
  const shown = view.exposures[owner]!;
  const redeemed = withJokerRedeemed(shown[exposure]!);
  const after: BotView = {
    ...view,
    ask: "turn",
    justCalled: false,
    rack: view.rack.with(view.rack.indexOf(tile), JOKER),
    exposures: view.exposures.with(owner, shown.with(exposure, redeemed)),
  };
  const move: Move = { do: "exchange", owner, exposure };
  return withBonus({ ...bestTurn(situation, after), move }, JOKER_DENIED);
}

function bestTurn({ card, beliefs }: Situation, view: BotView): EvaluatedMove {
  return inOrder(turnChoices(situationOf(card, view, beliefs), "pruned"))[0]!;
}

function discardChoices(situation: Situation, depth: Depth): EvaluatedMove[] {
  const prospects = prospectsOf(situation);
  const tiles = [...new Set(situation.hand.rack)];
  return (depth === "pruned" ? plausibleDiscards(prospects, tiles) : tiles).map((tile) => {
    const kind = kindOf(tile);
    return evaluatedMove(
      { do: "discard", tile },
      evaluate(prospects, [kind]),
      situation.beliefs.dangers[kind],
    );
  });
}

function plausibleDiscards(prospects: Prospects, tiles: readonly Tile[]): Tile[] {
  const { inRack, beliefs } = prospects.situation;
  const kinds = tiles.map(kindOf);
  const reliances = kinds.map((kind) => relianceOn(prospects, kind, inRack[kind]!));
  const least = Math.min(...reliances);
  const danger = beliefs.dangers[kinds[reliances.indexOf(least)]!]!;
  return tiles.filter(
    (_, place) =>
      reliances[place]! < least + CLEARLY_NEEDED ||
      beliefs.dangers[kinds[place]!]! < danger - CLEARLY_SAFER,
  );
}
