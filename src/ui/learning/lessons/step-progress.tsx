import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { StepView } from "@/engine/teaching/lessons/lesson-view";
import { BareButton } from "@/ui/kit/bare-button";

type StepProgressProps = {
  steps: StepView[];
  current: number;
  done: readonly string[];
  onChoose: (step: number) => void;
};

export function StepProgress({ steps, current, done, onChoose }: StepProgressProps): ReactNode {
  return (
    <nav aria-label="Parts of this lesson">
      <ol className="flex flex-wrap gap-2">
        {steps.map(({ id, title, tasks }, step) => {
          const finished = tasks.every((task) => done.includes(task.id));
          return (
            <li key={id}>
              <BareButton
                aria-label={`Part ${step + 1}: ${title}${finished ? ", done" : ""}`}
                aria-current={step === current ? "step" : undefined}
                onClick={() => onChoose(step)}
                className={clsx(
                  "relative grid size-target place-items-center rounded-full border text-lg font-bold",
                  step === current
                    ? "border-felt bg-felt text-on-felt"
                    : "border-rule-strong bg-ivory hover:bg-paper-deep",
                )}
              >
                {step + 1}
                {finished && (
                  <Check
                    strokeWidth={4}
                    className="absolute -top-1 -right-1 size-5 rounded-full bg-brass p-0.5 text-ink"
                  />
                )}
              </BareButton>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
