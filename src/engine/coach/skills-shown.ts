import type { Card } from "@/engine/card/card";
import type { SkillId } from "@/engine/skills";
import { SMALLEST_SET } from "@/engine/tiles/hand";
import type { SeatView } from "@/engine/view/seat-view";
import type { Choice, Explanation } from "./advice";
import { isRight } from "./grading";
import { isSameMove } from "./move-words";
import { isMatterOfSafety, isTrap } from "./reasons/safety";
import { analyzeSeat } from "./seat-analysis";
import { weighingOf } from "./weighing";

/** The skills that a decision puts to the test. */
export function skillsOf(card: Card, view: SeatView, { choice, best }: Explanation): SkillId[] {
  const { move } = choice;
  const turnsOn = isRight(choice.grade) ? [move.do] : [move.do, best.move.do];
  if (turnsOn.includes("claim") || turnsOn.includes("declare")) return ["winning-and-paying"];
  if (turnsOn.includes("exchange")) return ["joker-exchange"];

  // The first week's game has no card, and so no line to choose.
  if (view.rules.noCard) return move.do === "call" ? ["what-to-call"] : [];

  switch (move.do) {
    case "pass":
    case "courtesy":
    case "vote":
      return ["what-to-pass"];
    case "discard":
      return choice.gain === null ? ["choosing-a-line"] : discardSkills(card, view, choice);
    case "call":
      if (isRight(choice.grade)) return ["choosing-a-line", "exposure-size"];
      if (move.tiles.length + 1 < SMALLEST_SET) return ["what-to-call"];
      if (best.move.do === "call") return ["exposure-size"];
      return [analyzeSeat(card, view).best[0]?.concealed ? "concealed-lines" : "choosing-a-line"];
    default:
      return ["choosing-a-line"];
  }
}

function discardSkills(card: Card, view: SeatView, choice: Choice): SkillId[] {
  const { ranked, top } = weighingOf(analyzeSeat(card, view))!;
  const thrown = ranked.find(({ move }) => isSameMove(move, choice.move))!;
  if (isRight(choice.grade)) {
    const avoidedTrap = ranked.some((other) => isTrap(other, thrown));
    return avoidedTrap ? ["choosing-a-line", "defense"] : ["choosing-a-line"];
  }
  return [isMatterOfSafety(thrown, top) ? "defense" : "choosing-a-line"];
}
