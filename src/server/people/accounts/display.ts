import { z } from "zod";
import { TableLayout, TileSet, TileSize } from "@/generated/prisma/enums";
import type { Transaction } from "@/server/platform/database";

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

/** A setting chosen as a guest wins. Any other keeps the account's value. */
export async function mergeDisplay(
  tx: Transaction,
  guestId: string,
  personId: string,
): Promise<void> {
  const guest = await tx.person.findUniqueOrThrow({ where: { id: guestId } });
  const own = await tx.person.findUniqueOrThrow({ where: { id: personId } });
  const data: Display = {
    tileSize: guest.tileSize === "standard" ? own.tileSize : guest.tileSize,
    tileSet: guest.tileSet === "classic" ? own.tileSet : guest.tileSet,
    tableLayout: guest.tableLayout === "round" ? own.tableLayout : guest.tableLayout,
    speaksDiscards: guest.speaksDiscards || own.speaksDiscards,
    groupsDiscards: guest.groupsDiscards || own.groupsDiscards,
    pinnedLines: [...new Set([...own.pinnedLines, ...guest.pinnedLines])].slice(-MOST_PINS),
  };
  await tx.person.update({ where: { id: personId }, data });
}
