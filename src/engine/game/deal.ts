import * as z from "zod";
import { randomFrom, type Random } from "@/engine/random/random";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import { TILES_AND_BLANK } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { copiesInPlay, fullSet } from "@/engine/tiles/tile-set";
import {
  EAST,
  FULL_TABLE,
  isTwoRack,
  participantsOf,
  seatName,
  seatsOf,
  STANDARD_RULES,
  type Rules,
  type Seat,
} from "./rules";
import type { Deal, Dice } from "./state";

export const TILES_IN_A_STACK = 2;
export const STACKS_IN_A_WALL = fullSet().length / FULL_TABLE / TILES_IN_A_STACK;
const TILES_IN_A_HANDFUL = 4;
const FACES_OF_A_DIE = 6;

const die = z.int().min(1).max(FACES_OF_A_DIE);
export const diceSchema = z.tuple([die, die]);

export interface Roll {
  player: number;
  dice: Dice;
}

export interface RollForEast {
  /** The player who rolled highest, counted round the table from 0. */
  east: number;
  /** Everyone's roll, then a further round among the highest for as long as they tie. */
  rounds: Roll[][];
}

export function rollForEast(seed: string, rules: Rules): RollForEast {
  const random = randomFrom(`east/${seed}`);
  const rounds: Roll[][] = [];
  let leaders = participantsOf(rules);
  while (leaders.length > 1) {
    const round = leaders.map((player) => ({ player, dice: rollDice(random) }));
    const highest = Math.max(...round.map(({ dice }) => diceTotal(dice)));
    leaders = round.filter(({ dice }) => diceTotal(dice) === highest).map(({ player }) => player);
    rounds.push(round);
  }
  return { east: leaders[0] as number, rounds };
}

/**
 * Shuffles the tiles, breaks the wall where the dice say, and deals as players do at a table. Any
 * text is a seed, and the same seed and rules always give the same deal.
 */
export function dealFromSeed(seed: string, rules: Rules): Deal {
  const random = randomFrom(`deal/${seed}`);
  const tiles = random.shuffle(fullSet(rules));
  const dice = rollDice(random);
  return { ...dealOut(tiles, dice, rules), dice };
}

/** Deals from a wall that is listed from East's right end. `rounds` stops it part of the way. */
export function dealOut<T>(
  tiles: readonly T[],
  dice: Dice | null,
  rules: Rules,
  rounds = Math.ceil(tilesDealtTo(EAST, rules) / TILES_IN_A_HANDFUL),
): { racks: T[][]; wall: T[] } {
  const wall = tiles.slice(heldBack(dice)).concat(tiles.slice(0, heldBack(dice)));
  const racks = seatsOf(rules).map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    racks.forEach((rack, seat) => {
      const owed = tilesDealtTo(seat, rules) - rack.length;
      rack.push(...wall.splice(0, Math.min(TILES_IN_A_HANDFUL, owed)));
    });
  }
  return { racks, wall };
}

/** How many tiles East's roll keeps for last. */
export function heldBack(dice: Dice | null): number {
  return dice ? diceTotal(dice) * TILES_IN_A_STACK : 0;
}

/** Why a deal from outside is not one whole set of tiles, properly dealt. Null if it is. */
export function dealProblem({ racks, wall }: Deal, rules: Rules): string | null {
  if (racks.length !== rules.seats) {
    return `The deal needs ${rules.seats} racks, and has ${racks.length}.`;
  }
  for (const [seat, rack] of racks.entries()) {
    if (rack.length !== tilesDealtTo(seat, rules)) {
      return `${seatName(seat)} should be dealt ${tilesDealtTo(seat, rules)} tiles, and has ${rack.length}.`;
    }
  }
  const all = [...racks.flat(), ...wall];
  const miscounted = TILES_AND_BLANK.find(
    (tile) => countOf(all, tile) !== copiesInPlay(tile, rules),
  );
  if (!miscounted) return null;
  return `A set has ${copiesInPlay(miscounted, rules)} of the ${tileName(miscounted)}, and this deal has ${countOf(all, miscounted)}.`;
}

export function diceTotal([first, second]: Dice): number {
  return first + second;
}

export function tilesDealtTo(seat: Seat, rules: Rules = STANDARD_RULES): number {
  if (isTwoRack(rules)) return 2 * HAND_SIZE - 1;
  return seat === EAST ? HAND_SIZE : HAND_SIZE - 1;
}

function rollDice(random: Random): Dice {
  return [random.below(FACES_OF_A_DIE) + 1, random.below(FACES_OF_A_DIE) + 1];
}
