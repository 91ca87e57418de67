import type { Verdict } from "@/engine/judgment/choice";
import type { Random } from "@/engine/random/random";

const STEPS = 10_000;

/** A choice that is `noise` stakes behind another is picked e times less often. */
export function noisyBest(choices: readonly Verdict[], noise: number, random: Random): Verdict {
  const appeals = choices.map(({ points }) => {
    const uniform = (random.below(STEPS - 1) + 1) / STEPS;
    return points - noise * Math.log(-Math.log(uniform));
  });
  return choices[appeals.indexOf(Math.max(...appeals))]!;
}
