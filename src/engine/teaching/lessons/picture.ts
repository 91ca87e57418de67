import type { Color } from "@/engine/card/card";
import type { Tile } from "@/engine/tiles/tile";

/** A tile's height, in tile widths. */
export const TILE_HEIGHT = 4 / 3;

/** The room that a scene is drawn in, in pixels. */
export interface Stage {
  width: number;
  height: number;
  /** The size of the reader's own text. Nothing is written smaller. */
  textSize: number;
}

/** `x` and `y` are the middle of a piece. `size` is a tile's width, or the size of a text's type. */
interface Placed {
  x: number;
  y: number;
  size: number;
}

export interface TilePiece extends Placed {
  kind: "tile";
  tile: Tile;
  /** Between beats, a tile would rather stay with the group of this name than leave it. */
  group: string;
  /** These three run from 0 to 1, so that they can change by degrees. */
  highlighted: number;
  dimmed: number;
  faceDown: number;
}

export interface TextPiece extends Placed {
  /** A badge is words on a slip of paper: what a player says or pays, or a line's small print. */
  kind: "heading" | "label" | "badge";
  text: string;
}

/** A group of a card's line, in its ink. */
export interface PrintPiece extends Placed {
  kind: "print";
  text: string;
  color: Color | null;
}

/** The strip of a card that a line is printed on. `size` is its height. */
export interface PaperPiece extends Placed {
  kind: "paper";
  /** In heights. */
  width: number;
}

/** One of the set's tiles, face down, whose face is never shown. It is known by its number. */
export interface BackPiece extends Placed {
  kind: "back";
  number: number;
  /** Clockwise, in degrees. */
  turn: number;
  highlighted: number;
}

export interface DiePiece extends Placed {
  kind: "die";
  face: number;
}

export interface ArrowPiece extends Placed {
  kind: "arrow";
  /** Clockwise from pointing right, in degrees. */
  turn: number;
}

/** An empty place for a tile. */
export interface GapPiece extends Placed {
  kind: "gap";
}

export type Piece =
  TilePiece | TextPiece | PrintPiece | PaperPiece | BackPiece | DiePiece | ArrowPiece | GapPiece;

/** The size of a scene's labels, which grow with the stage. */
export function labelSize({ width, height, textSize }: Stage): number {
  return Math.max(textSize, Math.min(width / 30, height / 17));
}

/** What every kind of scene is laid out into, back to front. Motion and drawing know only this. */
export type Picture = Piece[];
