import * as z from "zod";
import type { Line } from "@/engine/card/card";
import { parseCard } from "@/engine/card/parse-card";
import { seatName, seatsOf, STANDARD_RULES, type Seat } from "@/engine/game/rules";
import { isSetSize, type Exposure } from "@/engine/tiles/hand";
import { parseTiles } from "@/engine/tiles/notation";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import { copiesOf, surplusTile } from "@/engine/tiles/tile-set";

// How an author writes tiles, lines, seats and dice, in a task or in a scene.

export const tileListSchema = z.string().transform((text, context) => {
  const parsed = parseTiles(text);
  if (parsed.ok && parsed.value.length > 0) return parsed.value;
  context.addIssue(parsed.ok ? "Name at least one tile." : parsed.error);
  return z.NEVER;
});

export const oneTileSchema = tileListSchema
  .refine((list) => list.length === 1, "Name exactly one tile.")
  .transform(([only]) => only as Tile);

/** Tiles in a line's printed order, with `_` for an empty place. */
export const placesSchema = z
  .string()
  .transform((text) => text.match(/\S+/g)?.map((word) => (word === "_" ? null : word)) ?? [])
  .pipe(z.array(oneTileSchema.nullable()));

export const exposureSchema = tileListSchema.transform((tiles, context): Exposure => {
  const [tile, other] = new Set(tiles.filter((each) => each !== JOKER));
  const size = tiles.length;
  if (tile && !other && isSetSize(size)) {
    return { tile, size, jokers: countOf(tiles, JOKER) };
  }
  context.addIssue("An exposure is three to six of one tile, and jokers may stand for some.");
  return z.NEVER;
});

/** One row of a card file. Its id reads well in the game's own refusals. */
export const lineSchema = z.string().transform((row, context): Line => {
  const card = parseCard(`[Lesson]\n${row}`);
  const line = card.ok ? card.value.lines[0] : undefined;
  if (line) return { ...line, id: "This line" };
  const [problem] = card.ok ? [] : card.error;
  context.addIssue(problem?.message.replace(/^Row \d+/, "This line") ?? "This is not a line.");
  return z.NEVER;
});

const SEAT_NAMES = seatsOf(STANDARD_RULES).map(seatName);

export const seatSchema = z.enum(SEAT_NAMES).transform((name): Seat => SEAT_NAMES.indexOf(name));

/** Why these tiles cannot all be on one table, or null if they can. */
export function copiesProblem(shown: readonly Tile[]): string | null {
  const tile = surplusTile(shown);
  if (!tile) return null;
  return `This shows ${countOf(shown, tile)} of ${tile}, and a set has only ${copiesOf(tile)}.`;
}
