import { compile, type CompiledCard } from "@/engine/analysis/compile";
import {
  exposedCounts,
  kindOf,
  rackCounts,
  zeroCounts,
  type Counts,
} from "@/engine/analysis/counts";
import { unseenCounts } from "@/engine/analysis/unseen";
import type { BotView } from "@/engine/bots/bot-view";
import type { Card } from "@/engine/card/card";
import { inShortWall } from "@/engine/game/variants/short-wall";
import type { Hand } from "@/engine/tiles/hand";
import { BLANK } from "@/engine/tiles/tile";
import { traitsOf, type CardTraits } from "./card-traits";

/** The wall of a four-seat game before the first draw. It is only a scale for "how late". */
const FULL_WALL = 99;
const DIE = [1, 2, 3, 4, 5, 6];

/** A seat's view, counted up. Each array has a place for each kind in `TILES`. */
export interface ViewCounts {
  readonly card: Card;
  readonly compiled: CompiledCard;
  readonly traits: CardTraits;
  readonly view: BotView;
  readonly hand: Hand;
  readonly inRack: Counts;
  /** The places that the seat's own exposures fill. */
  readonly exposed: Counts;
  readonly unseen: Counts;
  /** The copies that the others have thrown and nobody took. */
  readonly letGo: Counts;
  /** The exposed jokers that stand for it. */
  readonly redeems: Counts;
  /** 0 before the first draw at a full table, and 1 when the wall is empty. */
  readonly lateness: number;
  /** The chance that a discard can win. A cold wall forbids it, and the view omits where that begins. */
  readonly discardsWin: number;
}

export function countView(card: Card, view: BotView): ViewCounts {
  const hand = handOf(view);
  return {
    card,
    compiled: compile(card),
    traits: traitsOf(card),
    view,
    hand,
    inRack: rackCounts(hand.rack),
    exposed: exposedCounts(hand.exposures),
    unseen: unseenCounts(view),
    letGo: tilesLetGo(view),
    redeems: exposedJokers(view),
    lateness: 1 - view.wall / FULL_WALL,
    discardsWin: view.rules?.coldWall ? chanceBeforeShortWall(view.wall) : 1,
  };
}

/** A blank is left out: it is part of no win, and is never passed or exposed. */
function handOf({ rack, exposures, seat }: BotView): Hand {
  return { rack: rack.filter((tile) => tile !== BLANK), exposures: exposures[seat] ?? [] };
}

function tilesLetGo(view: BotView): Counts {
  const counts = zeroCounts();
  for (const { tile, seat, takenBy } of view.discards) {
    if (seat !== view.seat && takenBy === undefined) counts[kindOf(tile)]!++;
  }
  return counts;
}

function exposedJokers({ exposures }: BotView): Counts {
  const counts = zeroCounts();
  for (const shown of exposures) {
    for (const { tile, jokers } of shown) counts[kindOf(tile)]! += jokers;
  }
  return counts;
}

function chanceBeforeShortWall(wall: number): number {
  const rolls = DIE.flatMap((first) => DIE.map((second) => inShortWall(wall, [first, second])));
  return rolls.filter((isShort) => !isShort).length / rolls.length;
}

export function isPlaying({ ask }: BotView): boolean {
  return ask === "turn" || ask === "claim";
}

/** A position that a teacher has set may have a short wall and few discards, as no game could. */
export function turnsPlayed({ discards, wall }: BotView): number {
  return Math.max(discards.length, FULL_WALL - wall - 1);
}

/** The tiles in a seat's exposures, in tens: about 1 for three exposures. */
export function shownShare({ exposures }: BotView, seat: number): number {
  let tiles = 0;
  for (const { size } of exposures[seat] ?? []) tiles += size;
  return tiles / 10;
}

export function jokersShown({ exposures }: BotView, seat: number): number {
  let count = 0;
  for (const { jokers } of exposures[seat] ?? []) count += jokers;
  return count;
}
