import { tileName } from "@/engine/tiles/names";
import { isSuitTile, rankOf, suitOf, type SuitTile, type Tile } from "@/engine/tiles/tile";

const FACES: Record<Exclude<Tile, SuitTile>, string> = {
  N: "A black Chinese character, marked N",
  E: "A black Chinese character, marked E",
  W: "A black Chinese character, marked W",
  S: "A black Chinese character, marked S",
  RD: "A long, clawed creature in red, marked R",
  GD: "A long, clawed creature in green, marked G",
  WD: "An empty blue frame, marked 0",
  F: "A pink blossom on a stem, marked F",
  J: "A jester's cap over the word Joker, marked J",
  BL: "A plain face with nothing on it",
};

/** All that a sighted player sees on a tile, corner index included, without its name. */
export function describeFace(tile: Tile): string {
  if (!isSuitTile(tile)) return FACES[tile];
  const rank = rankOf(tile);
  const pictures = {
    B: rank === 1 ? "A bird" : `${rank} bamboo sticks`,
    C: "A Chinese numeral above a red character",
    D: rank === 1 ? "One large circle" : `${rank} circles`,
  };
  return `${pictures[suitOf(tile)]}, marked ${rank}`;
}

export function speakTiles(tiles: readonly (Tile | null)[], namesHidden: boolean): string {
  const speak = namesHidden ? describeFace : tileName;
  return tiles.map((tile) => (tile ? speak(tile) : "empty place")).join("; ");
}
