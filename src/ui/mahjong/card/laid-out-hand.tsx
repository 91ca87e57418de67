import clsx from "clsx";
import type { ReactNode } from "react";
import type { LaidOutGroup, GroupPlace } from "@/engine/card/lay-out";
import { tileName } from "@/engine/tiles/names";
import { JOKER } from "@/engine/tiles/tile";
import { TileImage } from "../tile/tile";

type LaidOutHandProps = { groups: readonly LaidOutGroup[]; className?: string };

/** A hand in the groups of a line. The tiles that it still lacks are faint and outlined. */
export function LaidOutHand({ groups, className }: LaidOutHandProps): ReactNode {
  return (
    <div className={clsx("flex flex-wrap gap-x-2.5 gap-y-1.5", className)}>
      {groups.map(({ places }, index) => (
        <span
          key={index}
          role="img"
          aria-label={places.map(speak).join(", ")}
          className="flex gap-px"
        >
          {places.map(({ tile, state }, place) => (
            <span
              key={place}
              className={clsx(
                state === "missing" &&
                  "rounded-md outline-2 -outline-offset-2 outline-rule-strong outline-dashed *:opacity-40",
              )}
            >
              <TileImage tile={state === "joker" ? JOKER : tile} decorative />
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

function speak({ tile, state }: GroupPlace): string {
  const name = tileName(tile);
  return { held: name, joker: `Joker for ${name}`, missing: `${name} needed` }[state];
}
