import { passerTo } from "@/engine/game/charleston/charleston-order";
import type { Rules } from "@/engine/game/rules";
import { isPlaying } from "@/engine/judgment/view-counts";
import type { TrainingDecision } from "./learn-hand";

/**
 * What a pass does for its receiver never shows in the passer's own view. So each pass is charged
 * with the passer's share of the chance that it moved to the receiver.
 */
export function chargeForPasses(decisions: readonly TrainingDecision[][], rules: Rules): void {
  const steps = decisions.map((own) => own.filter(({ chosen }) => chosen.move.do !== "vote"));
  for (const [seat, own] of steps.entries()) {
    for (const [place, { chosen }] of own.entries()) {
      const after = own[place + 1]?.best.evaluation;
      const view = chosen.evaluation?.situation.view;
      if (!view || isPlaying(view) || !after) break;

      const direction = view.ask === "pass" ? view.direction : "across";
      const giver = steps[passerTo(seat, direction, rules)]![place]!;
      const others = steps.filter((each) => each !== own).map((each) => each[place]!.chosen);
      const theirChance = others.reduce((sum, { chance }) => sum + chance, Number.EPSILON);
      giver.controlVariate += (giver.chosen.chance / theirChance) * (after.chance - chosen.chance);
    }
  }
}
