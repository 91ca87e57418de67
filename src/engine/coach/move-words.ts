import { TILES_IN_A_PASS } from "@/engine/game/charleston/charleston-order";
import type { Move, MoveOf } from "@/engine/game/move";
import { seatName } from "@/engine/game/rules";
import { exposureNames, numberWord } from "@/engine/game/wording";
import { sortTiles } from "@/engine/tiles/sort";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import type { SeatView } from "@/engine/view/seat-view";
import { playerInWords, theTiles } from "./phrases";

/** A move as an instruction: "Throw the 9 Dot". */
export function actionOf(view: SeatView, move: Move): string {
  switch (move.do) {
    case "pass":
      return passAction(move.tiles);
    case "courtesy":
      return move.tiles.length === 0 ? "Offer no tiles" : `Offer ${theTiles(move.tiles)}`;
    case "vote":
      return move.again ? "Go on to a second Charleston" : "Stop the Charleston";
    case "draw":
      return "Draw a tile";
    case "discard":
      return `Throw ${theTiles([move.tile])}`;
    case "call":
      return `Call for ${calledSet(view, move.tiles)}`;
    case "resize":
      return `Change it to ${calledSet(view, move.tiles)}`;
    case "skip":
      return `Let ${theTiles([newestDiscard(view)])} go`;
    case "exchange":
      return `Trade ${theTiles([exchangedTile(view, move)])} for a joker`;
    case "claim":
    case "declare":
      return "Declare Mah Jongg";
    case "swap":
      return `Trade a blank for ${theTiles([move.tile])}`;
    case "bet":
      return `Bet on ${seatName(move.on)}`;
    case "challenge":
      return `Challenge ${playerInWords(view, move.target)}`;
    case "show":
      return "Show the hand";
    case "take-back":
      return "Take it back";
    case "throw-in":
      return "Throw in the hand";
  }
}

function passAction(tiles: readonly Tile[]): string {
  const blind = TILES_IN_A_PASS - tiles.length;
  if (blind === 0) return `Pass ${theTiles(tiles)}`;
  if (tiles.length === 0) return "Pass all three blind";
  return `Pass ${theTiles(tiles)}, and ${numberWord(blind)} blind`;
}

function calledSet(view: SeatView, tiles: readonly Tile[]): string {
  const jokers = countOf(tiles, JOKER);
  const set = exposureNames([{ tile: newestDiscard(view), size: tiles.length + 1, jokers }]);
  if (jokers === 0) return set;
  return `${set}, with ${jokers === 1 ? "a joker" : `${numberWord(jokers)} jokers`}`;
}

export function exchangedTile({ seats }: SeatView, { owner, exposure }: MoveOf<"exchange">): Tile {
  return seats[owner]!.exposures[exposure]!.tile;
}

export function newestDiscard({ discards }: SeatView): Tile {
  return discards.at(-1)!.tile;
}

/** "Why not the 5 Bam?" */
export function questionAbout(move: Move): string {
  const tiles = tilesOfMove(move);
  return tiles.length === 1 ? `Why not ${theTiles(tiles)}?` : "Why not these tiles?";
}

/** The tiles of the rack that a move names. */
export function tilesOfMove(move: Move): Tile[] {
  if (move.do === "discard") return [move.tile];
  return "tiles" in move && move.do !== "claim" && move.do !== "declare" ? move.tiles : [];
}

/** The move that the selected tiles would make, once they are enough. */
export function moveWith({ ask, phase }: SeatView, selected: readonly Tile[]): Move | null {
  const tiles = sortTiles(selected);
  if (tiles.length === 0) return null;
  if (ask === "turn" && tiles.length === 1) return { do: "discard", tile: tiles[0]! };
  if (ask === "courtesy") return { do: "courtesy", tiles };
  if (ask !== "pass" || phase.kind !== "pass") return null;
  return phase.blind || tiles.length === TILES_IN_A_PASS ? { do: "pass", tiles } : null;
}

export function isSameMove(left: Move, right: Move): boolean {
  return keyOf(left) === keyOf(right);
}

function keyOf(move: Move): string {
  if (move.do === "vote") return `vote ${move.again}`;
  if (move.do === "swap") return `swap ${move.tile}`;
  if (move.do === "exchange") return `exchange ${move.owner} ${move.exposure}`;
  return [move.do, ...sortTiles(tilesOfMove(move))].join(" ");
}
