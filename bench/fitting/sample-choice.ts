import type { EvaluatedMove } from "@/engine/judgment/scored-move";
import type { Random } from "@/engine/random/random";

const STEPS = 10_000;

/** Softmax sampling: a choice `temperature` stakes behind another is picked e times less often. */
export function sampleChoice(
  choices: readonly EvaluatedMove[],
  temperature: number,
  random: Random,
): EvaluatedMove {
  const perturbed = choices.map(({ points }) => {
    const uniform = (random.below(STEPS - 1) + 1) / STEPS;
    return points - temperature * Math.log(-Math.log(uniform));
  });
  return choices[perturbed.indexOf(Math.max(...perturbed))]!;
}
