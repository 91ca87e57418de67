import * as z from "zod";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";

const COUNT = "{count}";

export const idSchema = z
  .string()
  .regex(/^[a-z\d-]{1,64}$/, "An id is made of small letters, digits and hyphens.");

/** Text for a learner to read, on one line however the file wraps it. */
export function wordsSchema(longest: number): z.ZodType<string, string> {
  return z
    .string()
    .overwrite((text) => text.replace(/\s+/g, " ").trim())
    .min(1, "There are no words here.")
    .max(longest, `Keep this to ${longest} characters.`)
    .refine((text) => !/[{}]/.test(withCount(text, 0)), `Only ${COUNT} may stand in braces.`);
}

/** Fills in how many tiles are shown, so that the figure cannot disagree with the picture. */
export function withCount(text: string, count: number): string {
  return text.replaceAll(COUNT, String(count));
}

export function listTiles(tiles: readonly Tile[]): string {
  return [...new Set(tiles)]
    .map((tile) => {
      const count = countOf(tiles, tile);
      return count > 1 ? `${tileName(tile)} ${count} times` : tileName(tile);
    })
    .join(", ");
}
