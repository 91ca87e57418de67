import type { Exposure } from "@/engine/tiles/hand";
import { tileName } from "@/engine/tiles/names";
import type { Tile } from "@/engine/tiles/tile";

/** Counts up to a whole hand are spelled out, so that none is taken for the number on a tile. */
const NUMBER_WORDS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen".split(" ");
const SET_NAMES: Record<number, string> = {
  2: "pair",
  3: "pung",
  4: "kong",
  5: "quint",
  6: "sextet",
};

const ALL_OF = new Intl.ListFormat("en-US", { type: "conjunction" });
const ONE_OF = new Intl.ListFormat("en-US", { type: "disjunction" });

export function allOf(names: readonly string[]): string {
  return ALL_OF.format(names);
}

export function oneOf(names: readonly string[]): string {
  return ONE_OF.format(names);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** "one tile", "three tiles". */
export function tileCount(count: number): string {
  return `${numberWord(count)} ${count === 1 ? "tile" : "tiles"}`;
}

/** "North, East, and West". */
export function tileNames(tiles: readonly Tile[]): string {
  return allOf(tiles.map(tileName));
}

/** "a pung of 5 Bams and a kong of Flowers". */
export function exposureNames(exposures: readonly Exposure[]): string {
  return allOf(exposures.map(({ tile, size }) => `a ${SET_NAMES[size]} of ${tileName(tile)}s`));
}

/** "four (a kong) or five (a quint)". */
export function setSizes(sizes: readonly number[]): string {
  return oneOf(sizes.map((size) => `${numberWord(size)} (a ${SET_NAMES[size]})`));
}
