import { z } from "zod";
import { TableLayout, TileSet, TileSize } from "@/generated/prisma/enums";

const MOST_PINS = 200;
const LONGEST_PIN = 1000;

export const displaySchema = z.object({
  tileSize: z.enum(TileSize),
  tileSet: z.enum(TileSet),
  tableLayout: z.enum(TableLayout),
  speaksDiscards: z.boolean(),
  groupsDiscards: z.boolean(),
  pinnedLines: z
    .array(z.string().max(LONGEST_PIN))
    .max(MOST_PINS, `You can pin up to ${MOST_PINS} lines. Please unpin one first.`),
});

/** A person's preferences for the tiles and the table. */
export type Display = z.infer<typeof displaySchema>;

export function displayOf(person: Display): Display {
  const { tileSize, tileSet, tableLayout, speaksDiscards, groupsDiscards, pinnedLines } = person;
  return { tileSize, tileSet, tableLayout, speaksDiscards, groupsDiscards, pinnedLines };
}

/** What was chosen in the other account carries over. What was left alone there changes nothing. */
export function mergedDisplay(kept: Display, other: Display): Display {
  return {
    tileSize: other.tileSize === "standard" ? kept.tileSize : other.tileSize,
    tileSet: other.tileSet === "classic" ? kept.tileSet : other.tileSet,
    tableLayout: other.tableLayout === "round" ? kept.tableLayout : other.tableLayout,
    speaksDiscards: other.speaksDiscards || kept.speaksDiscards,
    groupsDiscards: other.groupsDiscards || kept.groupsDiscards,
    pinnedLines: [...new Set([...kept.pinnedLines, ...other.pinnedLines])].slice(-MOST_PINS),
  };
}
