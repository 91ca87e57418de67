import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { tileName } from "@/engine/tiles/names";
import { Button } from "@/ui/kit/button";
import layout from "../table.module.css";
import type { RackControls } from "./use-rack";

const LOOK = { variant: "secondaryOnFelt", size: "compact" } as const;

export function RackTools({ rack }: { rack: RackControls }): ReactNode {
  const chosen = rack.selected.at(-1);
  const place = rack.tiles.findIndex(({ id }) => id === chosen?.id);
  const name = chosen ? tileName(chosen.tile) : "the chosen tile";

  return (
    <div
      role="group"
      aria-label="Arrange your tiles"
      className="flex flex-none items-center gap-1.5"
    >
      {(["suit", "number"] as const).map((by) => (
        <Button key={by} {...LOOK} aria-label={`Sort by ${by}`} onClick={() => rack.sort(by)}>
          <span className={layout.roomy}>Sort by {by}</span>
          <span className={`${layout.tight} capitalize`}>{by}</span>
        </Button>
      ))}
      {[
        { side: "left", step: -1, Arrow: ArrowLeft },
        { side: "right", step: 1, Arrow: ArrowRight },
      ].map(({ side, step, Arrow }) => (
        <Button
          key={side}
          {...LOOK}
          aria-label={`Move ${name} ${side}`}
          aria-disabled={!chosen}
          className="aria-disabled:opacity-45"
          onClick={() => chosen && rack.moveTo(chosen.id, place + step)}
        >
          {step > 0 && <span className={layout.roomy}>Move</span>}
          <Arrow />
          {step < 0 && <span className={layout.roomy}>Move</span>}
        </Button>
      ))}
    </div>
  );
}
