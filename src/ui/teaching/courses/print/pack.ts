import type { Outputs } from "@/server/api/root";

export type Pack = Outputs["courses"]["printPack"] & {
  affiliate: Outputs["affiliates"]["handoutLink"];
};

/** The items for each sheet, so many to a sheet. */
export function bySheet<Item>(items: readonly Item[], each: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / each) }, (_, sheet) =>
    items.slice(sheet * each, (sheet + 1) * each),
  );
}

/** In points: as large as allowed, and smaller for a name too long for its two lines. */
export function nameSize(name: string, largest: number): string {
  const longestWord = Math.max(...name.split(/[\s-]/).map(({ length }) => length));
  const perLine = Math.max(longestWord, name.length / 1.6);
  return `${Math.min(largest, Math.floor(760 / perLine))}pt`;
}
