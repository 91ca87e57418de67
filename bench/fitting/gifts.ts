import { passerTo } from "@/engine/game/charleston/charleston-order";
import type { Rules } from "@/engine/game/rules";
import { isPlaying } from "@/engine/judgment/sighting";
import type { Decision } from "./learn-hand";

/**
 * What a pass does for its receiver never shows in the passer's own view. So each pass is charged
 * with the passer's share of the chance that it moved to the receiver.
 */
export function chargeForGifts(decisions: readonly Decision[][], rules: Rules): void {
  const steps = decisions.map((hers) => hers.filter(({ chosen }) => chosen.move.do !== "vote"));
  for (const [seat, hers] of steps.entries()) {
    for (const [place, { chosen }] of hers.entries()) {
      const after = hers[place + 1]?.best.outlook;
      const view = chosen.outlook?.situation.view;
      if (!view || isPlaying(view) || !after) break;

      const direction = view.ask === "pass" ? view.direction : "across";
      const giver = steps[passerTo(seat, direction, rules)]![place]!;
      const others = steps.filter((each) => each !== hers).map((each) => each[place]!.chosen);
      const theirChance = others.reduce((sum, { chance }) => sum + chance, Number.EPSILON);
      giver.luck += (giver.chosen.chance / theirChance) * (after.chance - chosen.chance);
    }
  }
}
