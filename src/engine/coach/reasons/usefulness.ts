import { awayByLine } from "@/engine/analysis/away";
import { numberWord, tileCount } from "@/engine/game/wording";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { countOf, without } from "@/engine/tiles/tile-list";
import type { LineAdvice } from "../advice";
import { tilesLost, tilesUsed } from "../facts";
import { noBestLineUses, theTiles, yourBest } from "../phrases";
import type { SeatAnalysis } from "../seat-analysis";

export const NO_LINE_LEFT = "no line is within reach now";

/** The lines, of these, that have a place for some of the tiles. */
export function linesHurt(
  { hand }: SeatAnalysis,
  lines: readonly LineAdvice[],
  leaving: readonly Tile[],
): LineAdvice[] {
  return lines.filter((line) => tilesLost(line, hand.rack, leaving).length > 0);
}

/** "Runs #2, your best line," to go in the middle of a sentence. */
export function lineInPassing({ best }: SeatAnalysis, line: LineAdvice): string {
  return line === best[0] ? `${line.line}, your best line,` : line.line;
}

/** For a tile that none of the best lines would miss. */
export function whyIdle({ best, hand }: SeatAnalysis, tile: Tile): string {
  if (best.length === 0) return NO_LINE_LEFT;
  const needs = best.length === 1 ? "needs" : "need";
  if (best.some((line) => tilesUsed(line).includes(tile))) {
    return `you hold ${numberWord(countOf(hand.rack, tile))}, and ${yourBest(best.length)} can spare one`;
  }
  if (hand.exposures.some((exposure) => exposure.tile === tile)) {
    return `your exposed set can’t grow, so ${yourBest(best.length)} ${needs} no more of these`;
  }
  if (tile === JOKER) return `${yourBest(best.length)} ${needs} only real tiles from here`;
  return noBestLineUses(best.length, "it");
}

/** "from four tiles away to five". */
export function fromAwayTo(before: number, after: number): string {
  return `from ${tileCount(before)} away to ${numberWord(after)}`;
}

/** "Runs #2 uses it, so you would slip from four tiles away to five". */
export function setback(
  analysis: SeatAnalysis,
  line: LineAdvice,
  leaving: readonly Tile[],
): string {
  const { card, hand } = analysis;
  const lost = tilesLost(line, hand.rack, leaving);
  const uses = `${lineInPassing(analysis, line)} uses ${leaving.length === 1 ? "it" : theTiles(lost)}`;
  const place = card.lines.findIndex(({ id }) => id === line.line);
  const away = awayByLine(card, { ...hand, rack: without(hand.rack, leaving)! })[place]!;
  // Another form of the line, or a spare joker, may keep the hand as near as it was.
  return away > line.away ? `${uses}, so you would slip ${fromAwayTo(line.away, away)}` : uses;
}
