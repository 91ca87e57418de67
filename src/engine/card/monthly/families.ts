import type { Random } from "@/engine/random/random";
import { HAND_SIZE } from "@/engine/tiles/hand";
import type { Color } from "../card";

/** The tiles of a line before it has sizes: one symbol a group, and its small print. */
interface Outline {
  readonly symbols: readonly string[];
  readonly options: readonly string[];
}

export interface LineFamily {
  readonly section: string;
  /** The sizes that its groups may have. One that is listed twice is drawn twice as often. */
  readonly sizes: readonly number[];
  readonly concealed?: boolean;
  /** A size that one of its sets must have. */
  readonly largest?: number;
  outline(random: Random): Outline;
}

const USUAL_SIZES = [2, 3, 3, 3, 4, 4];
const FLOWER_SIZES = [1, 2, 3, 3, 4, 4, 5];

/** By the number of groups. Each reads as a shape: all alike, halves, alternating or mirrored. */
const COLOR_SCHEMES: Readonly<Record<number, readonly string[]>> = {
  2: ["aa", "ab"],
  3: ["aaa", "aab", "aba", "abb", "abc"],
  4: ["aaaa", "aabb", "abab", "abba", "aabc", "abca", "abbc"],
  5: ["aaaaa", "aabbb", "ababa", "aabcc", "abcba", "abbbc"],
};

function colored(symbols: readonly string[], random: Random): string[] {
  const scheme = random.pick(COLOR_SCHEMES[symbols.length]!);
  return symbols.map((symbol, place) => symbol + (scheme[place] as Color));
}

/** Some of the symbols, in their order. */
function someOf(symbols: string, counts: readonly number[], random: Random): string[] {
  return random
    .shuffle([...symbols])
    .slice(0, random.pick(counts))
    .sort();
}

/** Makes four or five groups of fewer, with flowers in front and dragons or a wind behind. */
function dressed(core: readonly string[], options: readonly string[], random: Random): Outline {
  const groups = random.pick([4, 4, 5].filter((count) => count >= core.length));
  const tail = random.pick(["Da", "Db", "wind", "dragon"]);
  const extras = random.shuffle(["F", tail]).slice(0, groups - core.length);
  const front = extras.includes("F") ? ["F"] : [];
  if (!extras.includes(tail)) return { symbols: [...front, ...core], options };
  if (tail.startsWith("D")) return { symbols: [...front, ...core, tail], options };
  return { symbols: [...front, ...core, "Y"], options: [...options, `Y = ${tail}`] };
}

function numbersFrom(numbers: string, counts: readonly number[]): LineFamily["outline"] {
  return (random) => dressed(colored(someOf(numbers, counts, random), random), [], random);
}

function run(random: Random): Outline {
  const numbers = [..."12345"].slice(0, random.pick([2, 3, 3, 4, 5]));
  return dressed(colored(numbers, random), ["slide"], random);
}

function likeNumbers(random: Random): Outline {
  const [number, slide] = random.pick([
    ["1", "slide"],
    ["1", "slide 2"],
    ["2", "slide 2"],
  ] as const);
  const colors = [...random.pick(["ab", "abc", "abc"])];
  return dressed(
    colors.map((color) => number + color),
    [slide],
    random,
  );
}

const HONORS: readonly Outline[] = [
  { symbols: ["N", "E", "W", "S", "Y"], options: ["Y = dragon"] },
  { symbols: ["F", "N", "S", "Y"], options: ["Y = dragon"] },
  { symbols: ["F", "E", "W", "Y"], options: ["Y = dragon"] },
  { symbols: ["F", "Y", "Z", "V"], options: ["Y = wind", "Z = wind", "V = dragon"] },
  { symbols: ["F", "V", "Y", "Z"], options: ["V = wind", "Y = dragon", "Z = dragon"] },
  { symbols: ["F", "R", "G", "0", "Y"], options: ["Y = wind"] },
  { symbols: ["F", "N", "1a", "S", "Da"], options: ["slide 2"] },
  { symbols: ["F", "E", "2a", "W", "Da"], options: ["slide 2"] },
  { symbols: ["Y", "1a", "2a", "Z"], options: ["slide", "Y = wind", "Z = dragon"] },
];

function runOrLikeNumbers(random: Random): Outline {
  return random.pick([run, likeNumbers])(random);
}

export const LINE_FAMILIES: readonly LineFamily[] = [
  { section: "Evens", sizes: USUAL_SIZES, outline: numbersFrom("2468", [3, 4, 4]) },
  { section: "Odds", sizes: USUAL_SIZES, outline: numbersFrom("13579", [3, 4, 5]) },
  { section: "Threes", sizes: USUAL_SIZES, outline: numbersFrom("369", [3]) },
  { section: "Like Numbers", sizes: USUAL_SIZES, outline: likeNumbers },
  { section: "Runs", sizes: [1, 2, ...USUAL_SIZES], outline: run },
  { section: "Winds and Dragons", sizes: USUAL_SIZES, outline: (random) => random.pick(HONORS) },
  { section: "Quints", sizes: [2, 3, 3, 4, 5], largest: 5, outline: runOrLikeNumbers },
  { section: "Concealed", sizes: [1, 2, 3, 3], concealed: true, outline: runOrLikeNumbers },
];

/** A line of the family as a row's tiles and options, or null if the sizes drawn don't make a hand. */
export function drawLine(
  family: LineFamily,
  random: Random,
): { tiles: string; options: string } | null {
  const { symbols, options } = family.outline(random);
  const sizes = symbols.map((symbol) => random.pick(symbol === "F" ? FLOWER_SIZES : family.sizes));
  if (sizes.reduce((sum, size) => sum + size) !== HAND_SIZE) return null;
  const hasLargest = sizes.some((size, place) => size === family.largest && symbols[place] !== "F");
  if (family.largest && !hasLargest) return null;

  const groups = symbols.map((symbol, place) => symbol[0]!.repeat(sizes[place]!) + symbol.slice(1));
  return { tiles: groups.join(" "), options: options.join("; ") };
}
