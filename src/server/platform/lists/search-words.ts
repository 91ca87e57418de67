import { tidyLine } from "@/engine/text";
import type { Prisma } from "@/generated/prisma/client";

/** A filter for each word of a search, which finds it anywhere in a text and in any case. */
export function searchWords(query: string): Prisma.StringFilter[] {
  const words = tidyLine(query).split(" ").filter(Boolean);
  // Prisma hands each word to LIKE as it is, where these three are special.
  return words.map((word) => ({ contains: word.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" }));
}
