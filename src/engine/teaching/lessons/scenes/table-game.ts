import * as z from "zod";
import { PASSES, TILES_IN_A_PASS } from "@/engine/game/charleston/charleston-order";
import { tilesDealtTo } from "@/engine/game/deal";
import type { SeatMove } from "@/engine/game/move";
import { seatName, seatsOf, type Seat } from "@/engine/game/rules";
import type { GameState, Phase } from "@/engine/game/state";
import { playerAt, seatsAsked } from "@/engine/game/table";
import { randomFrom } from "@/engine/random/random";
import { err, ok, type Result } from "@/engine/result";
import {
  passOf,
  trialTable,
  tryMoves,
  turnOf,
} from "@/engine/teaching/exercises/generators/trial-table";
import { cardOf } from "@/engine/teaching/exercises/one-line";
import {
  copiesProblem,
  exposureSchema,
  lineSchema,
  oneTileSchema,
  seatSchema,
  tileListSchema,
} from "@/engine/teaching/exercises/written";
import { HAND_SIZE, handTiles } from "@/engine/tiles/hand";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { without } from "@/engine/tiles/tile-list";
import { fullSet } from "@/engine/tiles/tile-set";

/** The learner watches from South, with East on the left. */
export const YOU: Seat = 1;

const seat = z.preprocess((name) => (name === "You" ? seatName(YOU) : name), seatSchema);
const tiles = tileListSchema;

export const writtenMoveSchema = z.discriminatedUnion("do", [
  z.strictObject({ do: z.enum(["pass", "courtesy"]), tiles: tiles.default([]) }),
  z.strictObject({ do: z.enum(["draw", "claim", "declare"]), seat }),
  z.strictObject({ do: z.literal("discard"), seat, tile: oneTileSchema }),
  z.strictObject({ do: z.literal("call"), seat, tiles }),
  z.strictObject({ do: z.literal("exchange"), seat, owner: seat }),
  z.strictObject({ do: z.enum(["vote", "settle"]) }),
]);

export type WrittenMove = z.output<typeof writtenMoveSchema>;

/** A position and the moves that follow it. Whatever is not named is dealt from the rest of the set. */
export const writtenGameSchema = z.strictObject({
  lines: z.array(lineSchema).default([]),
  start: z.union([
    z.strictObject({ pass: z.int().min(1).max(PASSES.length) }),
    z.strictObject({ toDraw: seat }),
    z.strictObject({ toDiscard: seat }),
  ]),
  hands: z.array(
    z.strictObject({
      seat,
      rack: tiles.default([]),
      exposures: z.array(exposureSchema).default([]),
    }),
  ),
  /** The next tiles to be drawn. */
  wall: tiles.default([]),
  /** Whether those are the last. */
  wallEnds: z.boolean().default(false),
  moves: z.array(writtenMoveSchema),
});

export type WrittenGame = z.output<typeof writtenGameSchema>;

/** The game after so many of its moves. All of them must be legal, shown or not. */
export function playTo(game: WrittenGame, count: number): Result<GameState, string> {
  const start = setUp(game);
  if (!start.ok) return start;
  const states = [start.value];
  for (const move of game.moves) {
    const next = playMove(game, states.at(-1) as GameState, move);
    if (!next.ok) return err(`Move ${states.length} is not allowed. ${next.error}`);
    states.push(next.value);
  }
  const state = states[count];
  return state ? ok(state) : err(`This game has only ${game.moves.length} moves.`);
}

export function playMove(
  { lines }: WrittenGame,
  state: GameState,
  move: WrittenMove,
): Result<GameState, string> {
  const outcome = tryMoves(cardOf(...lines), state, seatMoves(state, move));
  return outcome.ok ? outcome : err(outcome.error.reason);
}

/** What a seat puts out in a pass. The others give the first tiles of their racks. */
export function offerOf(state: GameState, from: Seat, learnerTiles: Tile[]): Tile[] {
  return from === YOU ? learnerTiles : playerAt(state, from).rack.slice(0, TILES_IN_A_PASS);
}

function seatMoves(state: GameState, move: WrittenMove): SeatMove[] {
  const seats = seatsOf(state.rules);
  switch (move.do) {
    case "pass":
    case "courtesy":
      return seats.map((each) => ({
        seat: each,
        do: move.do,
        tiles: offerOf(state, each, move.tiles),
      }));
    case "vote":
      return seats.map((each) => ({ seat: each, do: "vote", again: true }));
    case "settle":
      return seatsAsked(state).map((each) => ({ seat: each, do: "skip" }));
    case "exchange": {
      const { exposures } = playerAt(state, move.owner);
      return [{ ...move, exposure: exposures.findIndex(({ jokers }) => jokers > 0) }];
    }
    default:
      return [move];
  }
}

function setUp({ start, hands, wall, wallEnds }: WrittenGame): Result<GameState, string> {
  const named = [...hands.flatMap(handTiles), ...wall];
  const problem = copiesProblem(named);
  if (problem) return err(problem);
  const unnamed = without(fullSet(), named) ?? [];
  const rest = randomFrom("lesson").shuffle(unnamed.filter((tile) => tile !== JOKER));

  const phase = phaseAt(start);
  const table = trialTable(phase, Object.fromEntries(hands.map((hand) => [hand.seat, hand])));
  for (const [each, player] of table.players.entries()) {
    const lacking = tilesDue(phase, each) - handTiles(player).length;
    if (lacking < 0 || (each === YOU && lacking > 0)) {
      return err(`${seatName(each)} should start with ${tilesDue(phase, each)} tiles.`);
    }
    player.rack.push(...rest.splice(0, lacking));
  }
  return ok({ ...table, wall: wallEnds ? wall : [...wall, ...rest] });
}

function phaseAt(start: WrittenGame["start"]): Phase {
  if ("toDraw" in start) return { kind: "draw", seat: start.toDraw };
  if ("toDiscard" in start) return turnOf(start.toDiscard);
  return passOf(start.pass);
}

function tilesDue(phase: Phase, each: Seat): number {
  if (phase.kind === "pass") return tilesDealtTo(each);
  return phase.kind === "turn" && phase.seat === each ? HAND_SIZE : HAND_SIZE - 1;
}
