import { copiesOut } from "@/engine/game/face-up";
import { exposureNames, numberWord } from "@/engine/game/wording";
import type { TileDanger } from "@/engine/judgment/read-opponent";
import type { ScoredMove } from "@/engine/judgment/scored-move";
import { JOKER, type Tile } from "@/engine/tiles/tile";
import { hasExposed, type Opponent } from "../opponents";
import { playerInWords } from "../phrases";
import type { Comparison } from "./comparison";

/** Danger is worth a word from this chance of losing the game on the throw. */
export const NOTABLE_DANGER = 0.04;
/** What a safer tile saves, against the chance of winning that it costs. */
const DANGER_WEIGHT = 0.3;
/** With this many tiles left to draw, or fewer, it is late in the game. */
const LATE_WALL = 40;

/** Whether it is danger, more than the player's own hand, that puts one discard behind another. */
export function isMatterOfSafety(worse: ScoredMove, better: ScoredMove): boolean {
  const extraDanger = worse.danger - better.danger;
  return extraDanger > 0 && better.chance - worse.chance < extraDanger * DANGER_WEIGHT;
}

/** Whether a discard is a trap: no worse for the hand than another, and much more dangerous. */
export function isTrap(worse: ScoredMove, better: ScoredMove): boolean {
  return worse.danger - better.danger >= NOTABLE_DANGER && worse.chance >= better.chance;
}

export function isHarmless({ opponents }: Pick<Comparison, "opponents">, tile: Tile): boolean {
  return (
    tile === JOKER || opponents.every((opponent) => dangerOf(opponent, tile).lines.length === 0)
  );
}

export function whySafe(comparison: Comparison, tile: Tile): string {
  const { view, choice, ranked } = comparison;
  if (tile === JOKER) return "nobody may take a thrown joker, so it is perfectly safe";
  if (isHarmless(comparison, tile)) return "nobody can win with it";
  const isSafest = ranked.every(
    ({ move, danger }) => move.do !== "discard" || move.tile === JOKER || danger >= choice.danger,
  );
  if (!isSafest && choice.danger >= NOTABLE_DANGER)
    return "it is not much riskier than your safest tile";
  const safest = `it is your safest tile${view.rack.includes(JOKER) ? ", jokers aside" : ""}`;
  const claim = isSafest ? safest : "it is unlikely to win for anyone";
  const out = copiesOut(view, tile);
  return out >= 2 ? `${claim}, with ${numberWord(out)} already out` : claim;
}

/** Who is likeliest to win with a tile, and what shows it. */
export function whyRisky(comparison: Comparison, tile: Tile): string {
  const { view, opponents } = comparison;
  const worst = opponents.reduce((left, right) =>
    dangerOf(right, tile).danger > dangerOf(left, tile).danger ? right : left,
  );
  const [line] = dangerOf(worst, tile).lines;
  if (line && hasExposed(comparison, worst.seat)) {
    const shown = exposureNames(view.seats[worst.seat]!.exposures);
    return `it could finish ${line} for ${playerInWords(view, worst.seat)}, who shows ${shown}`;
  }
  if (copiesOut(view, tile) === 0) return "none is out yet, so someone may be waiting for it";
  return view.wall <= LATE_WALL
    ? "this late in the game, someone may be waiting for it"
    : "someone may be collecting it";
}

function dangerOf({ read }: Opponent, tile: Tile): TileDanger {
  return read().tiles.find((each) => each.tile === tile)!;
}
