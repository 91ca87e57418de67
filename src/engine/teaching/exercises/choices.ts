import type { Tile } from "@/engine/tiles/tile";
import type { Mark, MarkedChoice } from "./exercise";

export function wordsChoice(words: string, mark: Mark): MarkedChoice {
  return { words, tiles: [], mark };
}

export function tilesChoice(tiles: readonly Tile[], mark: Mark): MarkedChoice {
  return { words: null, tiles: [...tiles], mark };
}
