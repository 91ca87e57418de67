import type { ReactNode } from "react";
import type { Line, Target } from "@/engine/card/card";
import { targetGroups } from "@/engine/card/lay-out";
import { TileRow } from "../tile-row";

/** One form of a line, as tiles in its printed groups. */
export function TargetTiles({
  line,
  target,
  label,
}: {
  line: Line;
  target: Target;
  label: string;
}): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap gap-x-2 gap-y-1.5">
      {targetGroups(line, target).map(({ tiles }, index) => (
        <TileRow key={index} tiles={tiles} />
      ))}
    </div>
  );
}
