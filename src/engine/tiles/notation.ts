import { err, ok, type Result } from "@/engine/result";
import { TILES, TILES_AND_BLANK, type Tile } from "./tile";

/**
 * Reads tile codes in either case, parted by spaces or commas: "1B 1B J N". The error is a sentence
 * that names the first word that is not one of `kinds`.
 */
export function parseTiles(text: string, kinds = TILES): Result<Tile[], string> {
  const found: Tile[] = [];
  for (const word of text.split(/[\s,]+/).filter(Boolean)) {
    const tile = kinds.find((kind) => kind === word.toUpperCase());
    if (!tile) return err(unknownTileMessage(word));
    found.push(tile);
  }
  return ok(found);
}

/** `parseTiles` for text written in the source, where a mistake is a bug. */
export function tiles(text: string): Tile[] {
  const parsed = parseTiles(text, TILES_AND_BLANK);
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.value;
}

/** Writes tiles as their codes with spaces between, "1B 1B J N", which `parseTiles` reads. */
export function makeTiles(list: readonly Tile[]): string {
  return list.join(" ");
}

export function unknownTileMessage(written: unknown): string {
  return `${JSON.stringify(written)} is not a tile. Tiles are 1B-9B, 1C-9C, 1D-9D, N, E, W, S, RD, GD, WD, F and J.`;
}
