import { actionOf, tilesOfMove } from "@/engine/coach/move-words";
import type { Move } from "@/engine/game/move";
import { sortTiles } from "@/engine/tiles/sort";
import type { Tile } from "@/engine/tiles/tile";
import type { SeatView } from "@/engine/view/seat-view";

/** A move in words and tiles. Moves that come to the same thing have the same `action`. */
export interface WordedMove {
  action: string;
  tiles: Tile[];
}

export interface TallyRow extends WordedMove {
  count: number;
}

export function wordMove(view: SeatView, move: Move): WordedMove {
  const tiles = sortTiles(tilesOfMove(move));
  return { action: actionOf(view, "tiles" in move ? { ...move, tiles } : move), tiles };
}

/** How many made each move, the most popular first. */
export function tallyMoves(moves: readonly WordedMove[]): TallyRow[] {
  const rows = new Map<string, TallyRow>();
  for (const { action, tiles } of moves) {
    rows.set(action, { action, tiles, count: (rows.get(action)?.count ?? 0) + 1 });
  }
  return [...rows.values()].sort((a, b) => b.count - a.count);
}
