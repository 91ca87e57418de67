import { awayByLine } from "@/engine/analysis/away";
import type { Card } from "@/engine/card/card";
import type { Win } from "@/engine/game/state";
import { stateAt, type Position } from "@/engine/record/position";
import type { Tile } from "@/engine/tiles/tile";
import { playBotGame } from "../simulate";

/** Enough of a list of numbers to give its mean and its margin. */
export interface Sums {
  sum: number;
  squares: number;
}

export interface LineTotals {
  wins: number;
  /** The winner's own turns, counting the winning one. */
  turns: Sums;
  jokers: Sums;
  /** Winners who came out of the Charleston nearest to this line. */
  starts: number;
  /** Those of them who won with a line that was farther away, by that line's place. */
  switches: Record<number, number>;
}

/** Plain JSON, so that a run can be stored, and taken up again. Lines are in the card's order. */
export interface Totals {
  games: number;
  lines: LineTotals[];
  /** How many winning hands had a place for each tile. */
  needed: Partial<Record<Tile, number>>;
}

export function noTotals({ lines }: Card): Totals {
  return {
    games: 0,
    lines: lines.map(() => ({
      wins: 0,
      turns: { sum: 0, squares: 0 },
      jokers: { sum: 0, squares: 0 },
      starts: 0,
      switches: {},
    })),
    needed: {},
  };
}

/** A game depends on its number alone, so the totals are the same in batches of any size. */
export function playMore(card: Card, soFar: Totals, count: number): Totals {
  const totals = structuredClone(soFar);
  for (; totals.games < soFar.games + count; totals.games++) {
    const { position, result } = playBotGame(card, `statistics/${totals.games}`, "club");
    if (result.winner !== null) addWin(totals, card, position, result);
  }
  return totals;
}

function addWin(totals: Totals, card: Card, position: Position, win: Win): void {
  const won = card.lines.findIndex(({ id }) => id === win.line);
  const line = totals.lines[won]!;
  const places = win.groups.flatMap((group) => group.places);
  const discards = position.moves.filter(
    (move) => move.seat === win.winner && move.do === "discard",
  );

  line.wins += 1;
  add(line.turns, discards.length + 1);
  add(line.jokers, places.filter(({ state }) => state === "joker").length);
  for (const tile of new Set(places.map((place) => place.tile))) {
    totals.needed[tile] = (totals.needed[tile] ?? 0) + 1;
  }

  const nearest = nearestAfterCharleston(card, position, win.winner);
  for (const start of nearest.map((place) => totals.lines[place]!)) {
    start.starts += 1;
    if (!nearest.includes(won)) start.switches[won] = (start.switches[won] ?? 0) + 1;
  }
}

function add(sums: Sums, value: number): void {
  sums.sum += value;
  sums.squares += value * value;
}

function nearestAfterCharleston(card: Card, position: Position, seat: number): number[] {
  const firstDiscard = position.moves.findIndex((move) => move.do === "discard");
  if (firstDiscard < 0) return [];
  const state = stateAt(card, { ...position, moves: position.moves.slice(0, firstDiscard) });
  if (!state.ok) throw new Error(`A bot's game did not replay: ${state.error.reason}`);

  const aways = awayByLine(card, state.value.players[seat]!).map((away) => away ?? Infinity);
  const least = Math.min(...aways);
  return aways.flatMap((away, place) => (away === least ? place : []));
}
