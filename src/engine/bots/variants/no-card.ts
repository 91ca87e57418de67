import { unseenCounts } from "@/engine/analysis/unseen";
import type { BotView } from "@/engine/bots/bot-view";
import type { Move } from "@/engine/game/move";
import { takeFrom } from "@/engine/game/rack";
import { noCardAway, PUNG } from "@/engine/game/variants/no-card";
import type { Hand } from "@/engine/tiles/hand";
import { JOKER, TILE_INDEX, type Tile } from "@/engine/tiles/tile";
import { countOf, without } from "@/engine/tiles/tile-list";

/** A joker is spent on a call only this near the end. Until then it can fill any pung. */
const NEAR_ENOUGH = 3;

/** A turn or an answer to a discard in the first week's game, which has no Charleston. */
export function chooseNoCardMove(view: BotView): Move {
  const hand = { rack: view.rack, exposures: view.exposures[view.seat] ?? [] };
  if (view.ask !== "turn") return answerDiscard(hand, view);
  if (!view.justCalled && noCardAway(hand) === 0) return { do: "declare" };
  return findExchange(hand, view) ?? { do: "discard", tile: noCardDiscards(view)[0] ?? JOKER };
}

/** Each kind of tile on the rack, the best discard first. */
export function noCardDiscards(view: BotView): Tile[] {
  const { rack } = view;
  const exposures = view.exposures[view.seat] ?? [];
  const unseen = unseenCounts(view);
  const choices = [...new Set(rack)].map((tile) => ({
    tile,
    away: noCardAway({ rack: takeFrom(rack, [tile]), exposures }),
    held: tile === JOKER ? rack.length : countOf(rack, tile),
    live: unseen[TILE_INDEX[tile]]!,
  }));
  choices.sort(
    (left, right) => left.away - right.away || left.held - right.held || left.live - right.live,
  );
  return choices.map(({ tile }) => tile);
}

function findExchange(hand: Hand, view: BotView): Move | null {
  for (const [owner, exposures] of view.exposures.entries()) {
    for (const [exposure, { tile, jokers }] of exposures.entries()) {
      const rest = jokers > 0 && without(hand.rack, [tile]);
      if (rest && noCardAway({ ...hand, rack: [...rest, JOKER] }) <= noCardAway(hand)) {
        return { do: "exchange", owner, exposure };
      }
    }
  }
  return null;
}

function answerDiscard(hand: Hand, view: BotView): Move {
  const tile = view.discards.at(-1)?.tile;
  if (!tile) return { do: "skip" };
  if (noCardAway({ ...hand, rack: [...hand.rack, tile] }) === 0) return { do: "claim" };

  const away = noCardAway(hand);
  const choices: Tile[][] =
    away <= NEAR_ENOUGH
      ? [
          [tile, tile],
          [tile, JOKER],
        ]
      : [[tile, tile]];
  for (const tiles of choices) {
    const rack = without(hand.rack, tiles);
    const exposures = [...hand.exposures, { tile, size: PUNG, jokers: countOf(tiles, JOKER) }];
    if (rack?.length && noCardAway({ rack, exposures }) < away) return { do: "call", tiles };
  }
  return { do: "skip" };
}
