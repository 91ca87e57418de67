import type { Picture, Piece, TilePiece } from "./picture";

/** How long a beat's pieces take to settle. */
export const MOTION_MS = 1100;

/** A piece with an id that it keeps for as long as it stays on the stage. */
export type Tracked = Piece & { id: number };

export type Frame = (Tracked & { opacity: number })[];

function identity(piece: Piece): string | number {
  switch (piece.kind) {
    case "tile":
      return piece.tile;
    case "back":
      return piece.number;
    case "die":
      return piece.face;
    case "arrow":
      return piece.turn;
    case "paper":
      return piece.width;
    case "gap":
      return `${piece.x} ${piece.y}`;
    case "print":
      return `${piece.text} ${piece.color}`;
    default:
      return piece.text;
  }
}

function isSame(one: Piece, other: Piece): boolean {
  return one.kind === other.kind && identity(one) === identity(other);
}

function hasStayed(one: Piece, other: Piece): boolean {
  return (
    one.kind === "tile" && other.kind === "tile" && isSame(one, other) && one.group === other.group
  );
}

/** Decides which piece of each picture is which piece of the one before. */
export function track(pictures: Picture[]): Tracked[][] {
  const tracked: Tracked[][] = [];
  let nextId = 0;
  for (const picture of pictures) {
    const unclaimed = new Set(tracked.at(-1));
    const ids = new Map<Piece, number>();
    for (const matches of [hasStayed, isSame]) {
      for (const piece of picture.filter((each) => !ids.has(each))) {
        const earlier = [...unclaimed].find((each) => matches(each, piece));
        if (!earlier) continue;
        unclaimed.delete(earlier);
        ids.set(piece, earlier.id);
      }
    }
    tracked.push(picture.map((piece) => ({ ...piece, id: ids.get(piece) ?? nextId++ })));
  }
  return tracked;
}

/** Rises smoothly from 0 to 1 as `progress` goes from `start` to `end`. */
function during(progress: number, start: number, end: number): number {
  const part = Math.min(1, Math.max(0, (progress - start) / (end - start)));
  return part * part * (3 - 2 * part);
}

function glide(from: Tracked, to: Tracked, part: number): Tracked {
  const mix = (start: number, end: number): number => start * (1 - part) + end * part;
  const place = { x: mix(from.x, to.x), y: mix(from.y, to.y), size: mix(from.size, to.size) };
  if (from.kind === "back" && to.kind === "back") {
    const highlighted = mix(from.highlighted, to.highlighted);
    return { ...to, ...place, turn: mix(from.turn, to.turn), highlighted };
  }
  if (from.kind !== "tile" || to.kind !== "tile") return { ...to, ...place };
  const look: Partial<TilePiece> = {
    highlighted: mix(from.highlighted, to.highlighted),
    dimmed: mix(from.dimmed, to.dimmed),
    faceDown: mix(from.faceDown, to.faceDown),
  };
  return { ...to, ...place, ...look };
}

/**
 * The stage, `elapsedMs` after one picture began to give way to another: what leaves fades, what
 * stays glides, and what is new arrives in reading order. It depends on nothing but the time, so
 * a film can be made of it frame by frame.
 */
export function frameBetween(from: Tracked[], to: Tracked[], elapsedMs: number): Frame {
  const progress = elapsedMs / MOTION_MS;
  const before = new Map(from.map((piece) => [piece.id, piece]));
  const staying = new Set(to.map(({ id }) => id));

  const leaving = from
    .filter(({ id }) => !staying.has(id))
    .map((piece) => ({ ...piece, opacity: 1 - during(progress, 0, 0.25) }));

  const present = to.map((piece, index) => {
    const earlier = before.get(piece.id);
    if (earlier) return { ...glide(earlier, piece, during(progress, 0.05, 0.7)), opacity: 1 };
    const start = 0.4 + (0.3 * index) / to.length;
    const opacity = during(progress, start, start + 0.3);
    return { ...piece, y: piece.y + (1 - opacity) * piece.size * 0.2, opacity };
  });

  return [...leaving, ...present].filter(({ opacity }) => opacity > 0);
}
