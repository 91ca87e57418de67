import { resultOf } from "@/engine/game/game";
import type { SeatMove } from "@/engine/game/move";
import { STANDARD_RULES, type Rules, type Seat } from "@/engine/game/rules";
import type { Dice, GameResult, GameState, WallGame } from "@/engine/game/state";
import type { Tile } from "@/engine/tiles/tile";
import type { Position } from "./position";

export const RECORD_FORMAT = "fourteen-game/1";

interface RecordedWin {
  winner: Seat;
  from: Seat | null;
  line: string;
}

export type RecordedResult = (RecordedWin | Pick<WallGame, "winner" | "cause">) & {
  payments: number[];
  toKitty?: number;
  earlierWins?: RecordedWin[];
};

/** A game in the public format. `JSON.stringify` makes it a line of a record file. */
export interface GameRecord {
  format: typeof RECORD_FORMAT;
  card: string;
  /** Only what differs from the standard game, which has none. */
  rules?: Partial<Rules>;
  racks: Tile[][];
  wall: Tile[];
  dice: Dice | null;
  moves: SeatMove[];
  result: RecordedResult | null;
}

/**
 * A game, finished or not, in the format `fourteen-game/1`. `state` must be where the position's
 * moves lead.
 */
export function makeRecord({ card, rules, deal, moves }: Position, state: GameState): GameRecord {
  // The end of a record settles the last discard, so one that is still on offer is left out.
  const settled = state.phase.kind === "claim" ? beforeLastDiscard(moves) : moves;
  return {
    format: RECORD_FORMAT,
    card,
    ...namedRules(rules),
    racks: deal.racks,
    wall: deal.wall,
    dice: deal.dice,
    // A challenge can come between two answers to a discard, so a real table keeps every move.
    moves: rules.realTable ? [...settled] : recordedMoves(settled),
    result: recordedResult(resultOf(state)),
  };
}

export function recordedResult(result: GameResult | null): RecordedResult | null {
  if (!result) return null;
  const { payments, toKitty, earlierWins } = result;
  return {
    ...(result.winner === null
      ? { winner: null, ...(result.cause && { cause: result.cause }) }
      : recordedWin(result)),
    payments,
    ...(toKitty !== undefined && { toKitty }),
    ...(earlierWins && { earlierWins: earlierWins.map(recordedWin) }),
  };
}

function recordedWin({ winner, from, line }: RecordedWin): RecordedWin {
  return { winner, from, line };
}

function namedRules(rules: Rules): Pick<GameRecord, "rules"> {
  const named = Object.entries(rules).filter(
    ([name, value]) => value !== STANDARD_RULES[name as keyof Rules],
  );
  return named.length > 0 ? { rules: Object.fromEntries(named) } : {};
}

function beforeLastDiscard(moves: readonly SeatMove[]): SeatMove[] {
  const last = moves.findLastIndex((move) => move.do === "discard");
  return moves.slice(0, last);
}

/** Drops skips, and gives each call its final size. Size never decides who gets a tile. */
function recordedMoves(moves: readonly SeatMove[]): SeatMove[] {
  const recorded: SeatMove[] = [];
  for (const move of moves) {
    if (move.do === "resize") {
      const call = recorded.findLastIndex((each) => each.do === "call" && each.seat === move.seat);
      recorded[call] = { ...move, do: "call" };
    } else if (move.do !== "skip") {
      recorded.push(move);
    }
  }
  return recorded;
}
