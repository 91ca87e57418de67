import type { ReactNode } from "react";
import type { Line, Target } from "@/engine/card/card";
import { TargetTiles } from "./target-tiles";

/** One way to make a line, as tiles. `targets` are the forms to choose it from. */
export function LineExample({
  line,
  targets = line.targets,
}: {
  line: Line;
  targets?: readonly Target[];
}): ReactNode {
  // The first target always has Bams for green, which would teach that a color names a suit.
  const variety = [...line.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const target = targets[variety % targets.length];
  return target && <TargetTiles line={line} target={target} label="For example" />;
}
