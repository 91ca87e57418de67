import { kindOf } from "@/engine/analysis/counts";
import { exposuresFit } from "@/engine/analysis/exposures";
import { isWinning } from "@/engine/analysis/winning";
import type { Card, Line } from "@/engine/card/card";
import type { Move } from "@/engine/game/move";
import { isSuitTile, JOKER, suitOf, SUITS, type Suit } from "@/engine/tiles/tile";
import type { BotView } from "./bot-view";
import { chooseClubDiscard, chooseClubMove } from "./club";

/** The bot has one section in this many in mind. */
const SECTIONS_PER_KNOWN = 4;
/** It spots one useful discard in this many. */
const CALLS_PER_SPOTTED = 3;
/** On one turn in this many it looks for jokers to exchange. */
const TURNS_PER_LOOK = 2;

const knownCards = new WeakMap<Card, readonly Card[]>();

/** Plays like a newcomer: as the club bot does, but from only a part of the card. */
export function chooseBeginnerMove(card: Card, view: BotView): Move {
  const exposures = view.exposures[view.seat] ?? [];
  const familiar = familiarPart(card, view.seat);
  const known = exposuresFit(familiar, exposures) && !canWin(card, view) ? familiar : card;

  const move = chooseClubMove(known, view);
  if (move.do === "call" && !notices(view, CALLS_PER_SPOTTED)) return { do: "skip" };
  if (move.do === "exchange" && !notices(view, TURNS_PER_LOOK)) {
    return chooseClubDiscard(known, view);
  }
  return move;
}

/** The bot does notice Mah Jongg, in whatever section it falls. */
function canWin(card: Card, view: BotView): boolean {
  const offer = view.ask === "claim" ? view.discards.at(-1)?.tile : undefined;
  const rack = offer && offer !== JOKER ? [...view.rack, offer] : view.rack;
  return isWinning(card, { rack, exposures: view.exposures[view.seat] ?? [] });
}

/** What the bot knows goes by its seat, the one thing that never changes during a game. */
function familiarPart(card: Card, seat: number): Card {
  const parts = familiarParts(card);
  return parts[seat % parts.length]!;
}

export function familiarParts(card: Card): readonly Card[] {
  let parts = knownCards.get(card);
  if (!parts) {
    const count = Math.min(SECTIONS_PER_KNOWN, card.sections.length);
    parts = Array.from({ length: count }, (_, part) => {
      const suit = SUITS[part % SUITS.length]!;
      const sections = card.sections
        .filter((_, place) => place % count === part)
        .map(({ name, lines }) => ({ name, lines: lines.map((line) => startingIn(suit, line)) }));
      return { ...card, sections, lines: sections.flatMap(({ lines }) => lines) };
    });
    knownCards.set(card, parts);
  }
  return parts;
}

/**
 * The bot has not grasped that a color may be any suit, and always starts a line in the same one.
 */
function startingIn(suit: Suit, line: Line): Line {
  const targets = line.targets.filter(({ tiles }) => {
    const first = tiles.find(isSuitTile);
    return !first || suitOf(first) === suit;
  });
  return { ...line, targets };
}

/** Lapses come from the position, so that the same view always gets the same answer. */
function notices({ rack, discards }: BotView, oneIn: number): boolean {
  return rack.reduce((sum, tile) => sum + kindOf(tile), discards.length) % oneIn === 0;
}
