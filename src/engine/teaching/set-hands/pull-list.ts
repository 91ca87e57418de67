import { passRule } from "@/engine/game/charleston/charleston-order";
import { lyingTiles } from "@/engine/game/face-up";
import { seatName, type Seat } from "@/engine/game/rules";
import type { GameState, Phase } from "@/engine/game/state";
import { exposureTiles } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import { sortTiles } from "@/engine/tiles/sort";
import type { Tile } from "@/engine/tiles/tile";
import { MOST_FIRST_DRAWS } from "./arrange";

/** The tiles to pull from one real set, to lay a position out on a real table. */
export interface PullList {
  seats: { seat: Seat; rack: Tile[]; exposures: Tile[][] }[];
  /** Face up in the middle, oldest first. */
  discards: Tile[];
  /** In the order that they are drawn. */
  firstDraws: Tile[];
  /** How many more go behind those, face down and in any order. */
  restOfWall: number;
  /** How play begins: "South draws." */
  start: string;
}

export function pullListOf({ players, discards, wall, phase }: GameState): PullList {
  const firstDraws = wall.slice(0, MOST_FIRST_DRAWS);
  return {
    seats: players.map(({ rack, exposures }, seat) => ({
      seat,
      rack: sortTiles(rack),
      exposures: exposures.map(exposureTiles),
    })),
    discards: lyingTiles(discards),
    firstDraws,
    restOfWall: wall.length - firstDraws.length,
    start: startOf(phase),
  };
}

function startOf(phase: Phase): string {
  switch (phase.kind) {
    case "pass":
      return `Begin with the ${passRule(phase.pass).name} pass of the Charleston.`;
    case "vote":
      return "Begin by asking who wants a second Charleston.";
    case "courtesy":
      return "Begin with the courtesy pass.";
    case "draw":
      return `The Charleston is over, and it is ${seatName(phase.seat)}’s turn to draw.`;
    case "turn":
      return `The Charleston is over, and it is ${seatName(phase.seat)}’s turn to discard.`;
    case "claim":
      return `${seatName(phase.from)} has just thrown the ${tileName(phase.tile)}, and it can still be called.`;
    case "declaration":
      return `${seatName(phase.seat)} has just said Mah Jongg.`;
    case "bet":
    case "over":
      return "There is nothing to play here.";
  }
}
