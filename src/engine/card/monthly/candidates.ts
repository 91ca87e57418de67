import type { Random } from "@/engine/random/random";
import { FLOWER } from "@/engine/tiles/tile";
import type { Line } from "../card";
import { parseCard } from "../parse-card";
import { repeatsOf } from "../repeats";
import { drawLine, LINE_FAMILIES, type LineFamily } from "./families";

export interface CandidateLine {
  readonly section: string;
  /** As a card file has it. */
  readonly row: string;
}

const DRAWN_A_SECTION = 40;
const TRIED_A_SECTION = 5;
/** An ease that every family can reach. */
const WANTED_EASE = 2.2;

/** More lines than a card needs, which look about equally easy. Play decides which of them stay. */
export function drawCandidates(random: Random): CandidateLine[] {
  const chosen: { row: string; line: Line }[] = [];
  for (const family of LINE_FAMILIES) {
    const drawn = Array.from({ length: DRAWN_A_SECTION }, () => drawPlayable(family, random));
    const offTarget = ({ line }: { line: Line }): number => Math.abs(easeOf(line) - WANTED_EASE);
    const ofSection: Line[] = [];
    for (const { row, line } of drawn.toSorted((one, other) => offTarget(one) - offTarget(other))) {
      if (ofSection.length === TRIED_A_SECTION) break;
      if (ofSection.some((other) => looksOf(other) === looksOf(line))) continue;
      if (repeatsOf([...chosen.map((each) => each.line), line]).some(Boolean)) continue;
      ofSection.push(line);
      chosen.push({ row, line });
    }
  }
  return chosen.map(({ row, line }) => ({ row, section: line.section }));
}

function drawPlayable(family: LineFamily, random: Random): { row: string; line: Line } {
  for (;;) {
    const drawn = drawLine(family, random);
    if (!drawn) continue;
    const row = [drawn.tiles, worthOf(family, drawn.tiles), drawn.options]
      .filter(Boolean)
      .join(" | ");
    const card = parseCard(`[${family.section}]\n${row}`);
    if (card.ok) return { row, line: card.value.lines[0]! };
  }
}

function worthOf({ concealed, largest }: LineFamily, tiles: string): string {
  if (concealed) return "C 35";
  if (largest) return "X 40";
  const hasExactTiles = tiles
    .split(" ")
    .some((group) => /^[^F]{1,2}$/.test(group.replace(/[abc]/, "")));
  return hasExactTiles ? "X 30" : "X 25";
}

/** Two lines of the same tiles, in as many suits, look like a misprint. */
function looksOf({ patterns, options }: Line): string {
  const { groups } = patterns[0]!;
  const colors = new Set(groups.map(({ color }) => color));
  return JSON.stringify([groups.map(({ symbols }) => symbols[0]), colors.size, options]);
}

/** About the logarithm of a line's wins: a least-squares fit to 4,000 bot games on 256 such lines. */
function easeOf({ targets, concealed }: Line): number {
  const { sets, exact, tiles } = targets[0]!;
  const flowers = tiles.filter((tile) => tile === FLOWER).length;
  const sizes = sets.filter(([tile]) => tile !== FLOWER).map(([, size]) => size);
  const others = exact.filter((tile) => tile !== FLOWER);
  const pairs = others.length - new Set(others).size;
  return (
    1.15 +
    0.93 * Math.log(targets.length) +
    0.31 * others.length -
    0.79 * pairs -
    0.2 * flowers -
    0.8 * sizes.reduce((beyondPungs, size) => beyondPungs + size - 3, 0) -
    1.89 * Number(concealed)
  );
}
