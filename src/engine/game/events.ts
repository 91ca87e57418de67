import type { Exposure } from "@/engine/tiles/hand";
import type { Tile } from "@/engine/tiles/tile";
import type { Direction } from "./charleston/charleston-order";
import type { Seat } from "./rules";

/** Something that everyone at the table saw. No happening names a hidden tile. */
export type Happening =
  | { kind: "passed"; pass: number; direction: Direction }
  | { kind: "voted"; again: boolean }
  /** `swapped` is how many tiles each seat traded with the one opposite. */
  | { kind: "courtesy-passed"; swapped: number[] }
  | { kind: "drew"; seat: Seat }
  | { kind: "discarded"; seat: Seat; tile: Tile }
  | { kind: "called"; seat: Seat; from: Seat; exposure: Exposure }
  | { kind: "resized"; seat: Seat; exposure: Exposure }
  | { kind: "exchanged"; seat: Seat; owner: Seat; tile: Tile }
  | { kind: "won"; seat: Seat; from: Seat | null }
  | { kind: "wall-game" }
  /** The seat traded a blank for this discard. */
  | { kind: "swapped"; seat: Seat; tile: Tile }
  | { kind: "bet-placed" }
  /** The first of a two-rack player's two wins. Play goes on. */
  | { kind: "hand-won"; seat: Seat; from: Seat | null; line: string }
  | { kind: "challenged"; seat: Seat; target: Seat; upheld: boolean; reason: string }
  /** The seat has said Mah Jongg in real-table mode, and has yet to show it. */
  | { kind: "declared"; seat: Seat; from: Seat | null }
  | { kind: "took-back"; seat: Seat }
  | { kind: "threw-in"; seat: Seat }
  | { kind: "false-mah-jongg"; seat: Seat; reason: string }
  | { kind: "died"; seat: Seat }
  /** Too few live hands are left to play on. */
  | { kind: "abandoned" };

/**
 * Something that the whole table saw, named by `kind`. A game's events are numbered from 1, so a
 * table can tell which it has not yet announced.
 */
export type GameEvent = Happening & { number: number };
