import type { BotView } from "@/engine/bots/bot-view";
import type { Evaluation } from "@/engine/judgment/evaluation";
import type { EvaluatedMove } from "@/engine/judgment/scored-move";
import type { Random } from "@/engine/random/random";
import { TILES } from "@/engine/tiles/tile";
import { without } from "@/engine/tiles/tile-list";
import { sampleChoice } from "./sample-choice";

/** In stakes, about how far behind the best a choice may be and still be compared with it. */
const WORTH_COMPARING = 0.1;

/**
 * The hand that another pass or discard would have left. It meets the same tiles as the real one
 * until the seat's next choice, so the noise of the draws cancels out of their difference.
 */
export interface Counterfactual {
  readonly real: Evaluation;
  readonly other: Evaluation;
  /** The best next choice for each. Null while there has been none. */
  next: { readonly real: EvaluatedMove; readonly other: EvaluatedMove } | null;
}

/** Only a choice of as many tiles will do, since the number given decides the number received. */
export function counterfactualOf(
  chosen: EvaluatedMove,
  ranked: readonly EvaluatedMove[],
  random: Random,
): Counterfactual | null {
  const { move, evaluation: real } = chosen;
  if (!real || (move.do !== "discard" && move.do !== "pass")) return null;
  const others = ranked.filter(
    (each) =>
      each !== chosen &&
      each.move.do === move.do &&
      each.evaluation?.given.length === real.given.length,
  );
  const other = others.length > 0 && sampleChoice(others, WORTH_COMPARING, random).evaluation;
  return other ? { real, other, next: null } : null;
}

/**
 * What the seat would see now. Null if the real discard was called: the other might not have been.
 */
export function counterfactualView({ real, other }: Counterfactual, view: BotView): BotView | null {
  const kept = real.given.map((kind) => TILES[kind]!);
  const given = other.given.map((kind) => TILES[kind]!);
  const rack = without([...view.rack, ...kept], given)!;
  const before = real.situation.view;
  if (before.ask !== "turn") return { ...view, rack };

  const place = before.discards.length;
  if (view.discards[place]!.takenBy !== undefined) return null;
  return {
    ...view,
    rack,
    discards: view.discards.with(place, { seat: view.seat, tile: given[0]! }),
  };
}
