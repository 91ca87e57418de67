import * as z from "zod";
import { TILES_AND_BLANK } from "@/engine/tiles/tile";
import type { Seat } from "./rules";

// More than any move needs, so that the rules can explain a miscount in their own words.
const MOST_TILES_IN_A_MOVE = 14;
const LONGEST_LINE_ID = 500;

export const tileSchema = z.enum(TILES_AND_BLANK, {
  error: "expected a tile, such as 5B, RD or J",
});
const tiles = z.array(tileSchema).max(MOST_TILES_IN_A_MOVE);
const index = z.int().nonnegative();
/**
 * In the two-rack game, which of the seat's racks the move is for. By default, the first that fits.
 */
const onRack = index.optional();
/** A two-rack win may name the hidden tiles that it uses, since the rest stay in play. */
const winningTiles = { onRack, tiles: tiles.optional() };

/** The moves that a game record may hold. */
export const recordedMoveSchema = z.discriminatedUnion("do", [
  z.object({ do: z.literal("pass"), tiles }),
  z.object({ do: z.literal("vote"), again: z.boolean() }),
  z.object({ do: z.literal("courtesy"), tiles }),
  z.object({ do: z.literal("draw") }),
  z.object({ do: z.literal("discard"), tile: tileSchema }),
  z.object({ do: z.literal("call"), tiles, onRack }),
  z.object({ do: z.literal("claim"), ...winningTiles }),
  z.object({ do: z.literal("exchange"), owner: index, exposure: index }),
  z.object({ do: z.literal("declare"), ...winningTiles }),
  // Trades a blank for a discard.
  z.object({ do: z.literal("swap"), tile: tileSchema }),
  z.object({ do: z.literal("bet"), on: index }),
  // The rest belong to real-table mode. `line` is the one that the declarer claims to have made.
  z.object({ do: z.literal("challenge"), target: index }),
  z.object({ do: z.literal("show"), line: z.string().max(LONGEST_LINE_ID).optional() }),
  z.object({ do: z.literal("take-back") }),
  z.object({ do: z.literal("throw-in") }),
]);

/**
 * Live play adds two moves. `skip` lets a discard go. `resize` remakes a new exposure: its `tiles`
 * are all that go beside the called tile, as if the call had named them.
 */
export const moveSchema = z.discriminatedUnion("do", [
  ...recordedMoveSchema.options,
  z.object({ do: z.literal("skip") }),
  z.object({ do: z.literal("resize"), tiles, onRack }),
]);

/** One action of a player, named by `do`: `{ do: "discard", tile: "5B" }`. */
export type Move = z.infer<typeof moveSchema>;
export type MoveOf<Kind extends Move["do"]> = Extract<Move, { do: Kind }>;
/** A move with the seat that makes it, as `applyMove` takes it and a record lists it. */
export type SeatMove = Move & { seat: Seat };
