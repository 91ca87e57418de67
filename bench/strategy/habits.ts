import { awayByLine } from "@/engine/analysis/away";
import { possibleCalls } from "@/engine/analysis/options";
import type { BotView } from "@/engine/bots/bot-view";
import { chooseClubDiscard, chooseClubMove } from "@/engine/bots/club";
import type { Card, Line } from "@/engine/card/card";
import { TILES_IN_A_PASS } from "@/engine/game/charleston/charleston-order";
import type { Random } from "@/engine/random/random";
import { cardOf } from "@/engine/teaching/exercises/one-line";
import type { Hand } from "@/engine/tiles/hand";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import type { Policy } from "../arena";

export const EARLY_TURNS = 5;

/** Club players who each differ in one habit. Each is made afresh for a game. */
export const HABITS: Record<string, (random: Random) => Policy> = {
  none: () => chooseClubMove,

  "never-exposes": () => (card, view) => {
    const move = chooseClubMove(card, view);
    return move.do === "call" ? { do: "skip" } : move;
  },

  "always-calls": () => (card, view) => {
    const move = chooseClubMove(card, view);
    const offer = view.discards.at(-1);
    if (move.do !== "skip" || !offer || view.wall === 0) return move;
    const [tiles] = possibleCalls(card, ownHand(view), offer.tile);
    return tiles ? { do: "call", tiles } : move;
  },

  "never-exchanges": () => (card, view) => {
    const move = chooseClubMove(card, view);
    return move.do === "exchange" ? chooseClubDiscard(card, view) : move;
  },

  "random-passes": (random) => (card, view) => {
    if (view.ask !== "pass") return chooseClubMove(card, view);
    return { do: "pass", tiles: anyTiles(view.rack, TILES_IN_A_PASS, random) };
  },

  "random-early-discards": (random) => (card, view) => {
    const move = chooseClubMove(card, view);
    const [tile] = anyTiles(view.rack, 1, random);
    const isCareless = move.do === "discard" && tile && turnsTaken(view) < EARLY_TURNS;
    return isCareless ? { do: "discard", tile } : move;
  },

  "one-line-from-deal": () => keepsToOneLine(() => true),
  "one-line-from-charleston": () => keepsToOneLine(({ ask }) => ask === "turn" || ask === "claim"),
};

export function ownHand({ rack, exposures, seat }: BotView): Hand {
  return { rack, exposures: exposures[seat] ?? [] };
}

export function turnsTaken({ discards, seat }: BotView): number {
  return discards.filter((discard) => discard.seat === seat).length;
}

/** How far a hand is from the card's nearest lines, and which they are. */
export function leastAwayLines(card: Card, hand: Hand): { away: number; lines: Line[] } {
  const aways = awayByLine(card, hand).map((away) => away ?? Infinity);
  const away = Math.min(...aways);
  return { away, lines: card.lines.filter((_, place) => aways[place] === away) };
}

/** A player who takes the nearest line when the time comes, and never looks at another. */
function keepsToOneLine(isTimeToChoose: (view: BotView) => boolean): Policy {
  let chosen: Card | null = null;
  return (card, view) => {
    if (!chosen && isTimeToChoose(view))
      chosen = cardOf(leastAwayLines(card, ownHand(view)).lines[0]!);
    return chooseClubMove(chosen ?? card, view);
  };
}

function anyTiles(rack: readonly Tile[], count: number, random: Random): Tile[] {
  const left = rack.filter((tile) => tile !== JOKER);
  return Array.from({ length: count }).flatMap(() =>
    left.length > 0 ? left.splice(random.below(left.length), 1) : [],
  );
}
