import type { ReactNode } from "react";
import { DRILLS, LEVEL_NAMES, LEVELS } from "@/engine/teaching/drills/catalog";
import type { Outputs } from "@/server/api/root";
import { Choices } from "@/ui/kit/forms/choices";

type DrillOptionsProps = Pick<Outputs["drills"]["setup"], "drill" | "cards" | "suggested">;

/** The fields `level` and `card`, for a form. */
export function DrillOptions({ drill, cards, suggested }: DrillOptionsProps): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[3fr_2fr]">
      <Choices
        legend="How hard?"
        name="level"
        defaultValue={String(suggested.level)}
        choices={LEVELS.map((level) => ({
          value: String(level),
          label: LEVEL_NAMES[level],
          detail: DRILLS[drill].levels[level],
        }))}
      />
      <Choices
        legend="Which card?"
        name="card"
        defaultValue={suggested.cardVersionId}
        choices={cards.map(({ versionId, name, className }) => ({
          value: versionId,
          label: name,
          detail: className && `Used in ${className}`,
        }))}
      />
    </div>
  );
}
