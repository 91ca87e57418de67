import { TILES_IN_A_PASS } from "@/engine/game/charleston/charleston-order";
import type { MoveOf } from "@/engine/game/move";
import { numberWord, tileCount } from "@/engine/game/wording";
import { HAND_SIZE } from "@/engine/tiles/hand";
import { FLOWER, type Tile } from "@/engine/tiles/tile";
import { countOf } from "@/engine/tiles/tile-list";
import type { LineAdvice } from "../advice";
import { spareTiles, tilesLost, tilesUsed } from "../facts";
import { tilesOfMove } from "../move-words";
import { noBestLineUses, plural, sentences, theTiles, yourBest } from "../phrases";
import type { Comparison } from "./comparison";
import { linesHurt, setback } from "./usefulness";

type Passing = MoveOf<"pass" | "courtesy">;

const NOTHING_IN_REACH = "no line is in reach yet, so new tiles can only help";

export function passReason(comparison: Comparison, move: Passing): string {
  if (comparison.best.length === 0) return sentences(NOTHING_IN_REACH);
  return comparison.isSound ? whyPass(comparison, move) : whyKeep(comparison, move.tiles);
}

function whyPass(comparison: Comparison, { do: kind, tiles }: Passing): string {
  const short = TILES_IN_A_PASS - tiles.length;
  const spare = tiles.length === 0 ? whyNone(comparison) : whySpare(comparison, tiles);
  if (short === 0) return sentences(spare, direction(comparison, tiles));
  if (kind === "courtesy") return sentences(spare, "a courtesy pass need not be three tiles");
  const more = tiles.length === 0 ? "" : "to make up the three, ";
  return sentences(
    spare,
    `${more}send on ${numberWord(short)} of the tiles coming to you, without looking: that is a blind pass`,
  );
}

function whyNone(comparison: Comparison): string {
  const { best, others, hand } = comparison;
  if (spareTiles(best, hand.rack).length === 0) {
    return `you have no tile to spare from ${yourBest(best.length)}`;
  }
  return spareTiles([...best, ...others], hand.rack).length === 0
    ? "even your loosest tiles keep some line open"
    : "a trade is unlikely to improve your hand much";
}

function whySpare(comparison: Comparison, tiles: readonly Tile[]): string {
  const { best, hand } = comparison;
  const them = tiles.length === 1 ? "it" : "them";
  const [hurt] = linesHurt(comparison, best, tiles);
  if (!hurt) {
    const areExtras = best.some((line) => tilesUsed(line).some((tile) => tiles.includes(tile)));
    return areExtras
      ? `${yourBest(best.length)} can do without ${them}`
      : noBestLineUses(best.length, them);
  }
  const lost = theTiles(tilesLost(hurt, hand.rack, tiles));
  if (hurt !== best[0]) {
    return `your best line, ${best[0]!.line}, can do without ${them}, though ${hurt.line} could have used ${lost}`;
  }
  return spareTiles(best, hand.rack).length < tiles.length
    ? `with so few tiles to spare, ${hurt.line} gives up ${lost} to keep your other lines open`
    : `${hurt.line} could use ${lost}, but it is early, and the tiles you keep leave other lines open`;
}

/** The lines that the tiles kept are good for. */
function direction(comparison: Comparison, tiles: readonly Tile[]): string | null {
  const { line, away } = comparison.best[0]!;
  if (linesHurt(comparison, comparison.best, tiles).length > 0) return null;
  return `you have ${numberWord(HAND_SIZE - away)} of the fourteen tiles for ${line}`;
}

function whyKeep(comparison: Comparison, tiles: readonly Tile[]): string {
  const { best, others, hand, top } = comparison;
  const suggested = tilesOfMove(top.move);
  const unwise = tiles.filter((tile) => countOf(tiles, tile) > countOf(suggested, tile));
  if (unwise.length === 0) {
    return sentences(
      "you can spare more than that, and each tile you pass brings a new one to try",
    );
  }

  function suffers(line: LineAdvice): boolean {
    return tilesLost(line, hand.rack, tiles).length > tilesLost(line, hand.rack, suggested).length;
  }
  const hurt = best.find(suffers);
  if (hurt) return sentences(setback(comparison, hurt, tiles), habit(comparison, unwise));
  const fallback = others.find(suffers);
  const use = fallback
    ? `keeping ${theTiles(tilesLost(fallback, hand.rack, tiles))} leaves more lines open, such as ${fallback.line}`
    : `your hand is stronger if you keep ${theTiles(unwise)}`;
  return sentences(use, habit(comparison, unwise));
}

/** The two habits that teachers most often correct. */
function habit({ card, hand }: Comparison, unwise: readonly Tile[]): string | null {
  const flowerLines = card.lines.filter(({ targets }) =>
    targets.some(({ tiles }) => tiles.includes(FLOWER)),
  );
  if (unwise.includes(FLOWER) && flowerLines.length * 3 >= card.lines.length) {
    return `Flowers are worth keeping: ${flowerLines.length} of this card’s ${card.lines.length} lines use them`;
  }
  const pair = unwise.find((tile) => countOf(hand.rack, tile) === 2);
  return pair ? `you would lose your pair of ${plural(pair)}, and pairs are hard to come by` : null;
}

export function voteReason(comparison: Comparison, { again }: MoveOf<"vote">): string {
  const { best, hand, isSound } = comparison;
  const [first] = best;
  if (!first) return sentences(NOTHING_IN_REACH);
  const spare = spareTiles([first], hand.rack).length;
  const where = `${tileCount(first.away)} from ${first.line}`;

  if (!isSound) {
    return again
      ? sentences(
          "going on would make you pass three more tiles, and give the others a chance to catch up",
        )
      : sentences(`stopping leaves you ${where}, with fewer chances to trade`);
  }
  if (again) {
    const idle = spare === 0 ? "" : `, and it has no use for ${numberWord(spare)} of your tiles`;
    return sentences(`you are ${where}${idle}`, "three more passes may bring some that you need");
  }
  if (spare < TILES_IN_A_PASS) {
    const have = spare === 0 ? "nothing" : `only ${tileCount(spare)}`;
    return sentences(
      `you are ${where}, with ${have} to spare`,
      "going on would make you pass three",
    );
  }
  if (spareTiles(best, hand.rack).length < TILES_IN_A_PASS) {
    return sentences(
      `you are ${where}, and have other lines open too`,
      "going on would make you pass tiles that one of them uses",
    );
  }
  return sentences(`you are ${where}`, "more passing is likely to help the others as much as you");
}
