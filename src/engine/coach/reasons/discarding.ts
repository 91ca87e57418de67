import { copiesOut } from "@/engine/game/face-up";
import { allOf } from "@/engine/game/wording";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { spareTiles } from "../facts";
import { alreadyOut, sentences, theTiles, yourBest } from "../phrases";
import type { Comparison } from "./comparison";
import { isHarmless, isMatterOfSafety, isTrap, NOTABLE_DANGER, whyRisky, whySafe } from "./safety";
import { linesHurt, NO_LINE_LEFT, setback, whyIdle } from "./usefulness";

export const KEEP_THE_JOKER =
  "a joker can stand for any tile in a set of three or more, so keep it";

export function discardReason(comparison: Comparison, tile: Tile): string {
  return comparison.isSound ? whyThrow(comparison, tile) : whyKeep(comparison, tile);
}

function whyThrow(comparison: Comparison, tile: Tile): string {
  const { view, best, choice, ranked } = comparison;
  if (view.wall === 0 || best.length === 0) {
    const end = view.wall === 0 ? "the wall is empty" : NO_LINE_LEFT;
    return sentences(`${end}, so only safety matters`, whySafe(comparison, tile));
  }

  const isUseful = linesHurt(comparison, best.slice(0, 1), [tile]).length > 0;
  const [tempting] = ranked.flatMap((other) =>
    other.move.do === "discard" &&
    other.chance > choice.chance &&
    other.danger - choice.danger >= NOTABLE_DANGER / 2
      ? [{ ...other, tile: other.move.tile }]
      : [],
  );
  if (tempting && (isUseful || (isTrap(tempting, choice) && choice.danger < NOTABLE_DANGER))) {
    const lead = isUseful ? "it sets your hand back, but " : "";
    return sentences(
      choice.danger < NOTABLE_DANGER ? lead + whySafe(comparison, tile) : `${lead}it is less risky`,
      `${theTiles([tempting.tile])} is easier to spare, but ${whyRisky(comparison, tempting.tile)}`,
    );
  }
  return sentences(whySpare(comparison, tile), caution(comparison, tile));
}

function whySpare(comparison: Comparison, tile: Tile): string {
  const { best, hand, view } = comparison;
  const hurt = linesHurt(comparison, best, [tile]);
  if (hurt.length === 0) {
    const idle = whyIdle(comparison, tile);
    return tile === JOKER ? idle : idle + alreadyOut(copiesOut(view, tile));
  }

  const users = allOf(hurt.map(({ line }) => line));
  if (hurt[0] !== best[0]) {
    return `it helps ${users}, but your best line, ${best[0]!.line}, can do without it`;
  }
  return spareTiles(best, hand.rack).length === 0
    ? `all your tiles have a place in ${yourBest(best.length)}, and this is among the easiest to do without`
    : `it has a place in ${users}, but giving it up hardly changes your chances`;
}

function caution(comparison: Comparison, tile: Tile): string | null {
  const { choice, ranked } = comparison;
  if (choice.danger >= NOTABLE_DANGER) return `there is some risk: ${whyRisky(comparison, tile)}`;
  const isTense = ranked.some(({ danger }) => danger >= NOTABLE_DANGER);
  return isTense && isHarmless(comparison, tile) ? "nobody can win with it, so it is safe" : null;
}

function whyKeep(comparison: Comparison, tile: Tile): string {
  const { best, others, choice, top } = comparison;
  if (tile === JOKER) {
    return sentences(KEEP_THE_JOKER);
  }
  if (isMatterOfSafety(choice, top)) return sentences(whyRisky(comparison, tile));

  const risk =
    choice.danger - top.danger >= NOTABLE_DANGER && `also, ${whyRisky(comparison, tile)}`;
  const [hurt] = linesHurt(comparison, best, [tile]);
  if (hurt) return sentences(setback(comparison, hurt, [tile]), risk);
  const [fallback] = linesHurt(comparison, others, [tile]);
  const use = fallback
    ? `it keeps other lines open, such as ${fallback.line}`
    : "it counts toward another way of making one of your lines";
  return sentences(`${whyIdle(comparison, tile)}, but ${use}`, risk);
}
