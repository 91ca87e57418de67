import clsx from "clsx";
import { ChevronDown, Pin } from "lucide-react";
import type { ReactNode } from "react";
import type { Line } from "@/engine/card/card";
import { layOutHand } from "@/engine/card/lay-out";
import type { LineProgress } from "@/engine/view/line-progress";
import { BareButton } from "@/ui/kit/bare-button";
import { counted } from "@/ui/kit/text/wording";
import { LaidOutHand } from "./laid-out-hand";
import { LineExample } from "./line-example";
import { LineView } from "./line-view";

type PanelLineProps = {
  line: Line;
  hasTiles: boolean;
  nearest: LineProgress | null;
  isOpen: boolean;
  isPinned: boolean;
  onToggle: () => void;
  onPin: (pin: boolean) => void;
};

export function PanelLine(props: PanelLineProps): ReactNode {
  const { line, hasTiles, nearest, isOpen, isPinned, onToggle, onPin } = props;
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start border-t border-rule">
      <BareButton
        aria-expanded={isOpen}
        className="grid gap-1 py-2.5 pl-3 text-left -outline-offset-3"
        onClick={onToggle}
      >
        <LineView line={line} />
        <span className="flex items-center gap-2">
          {hasTiles && <Distance nearest={nearest} />}
          <span className="truncate text-ink-soft">{line.id}</span>
          <ChevronDown className={clsx("ml-auto size-5 flex-none", isOpen && "rotate-180")} />
        </span>
      </BareButton>
      <BareButton
        aria-label={`Pin ${line.id}`}
        aria-pressed={isPinned}
        className="grid size-target place-items-center rounded-xl text-ink-soft -outline-offset-3 aria-pressed:text-accent"
        onClick={() => onPin(!isPinned)}
      >
        <Pin className={isPinned ? "fill-current" : "rotate-45"} />
      </BareButton>
      {isOpen && (
        <div className="col-span-2 px-3 pb-3 [--tile-width:2.1em]">
          {nearest ? (
            <LaidOutHand groups={layOutHand(line, nearest.target, nearest.hand)} />
          ) : (
            <LineExample line={line} />
          )}
        </div>
      )}
    </div>
  );
}

function Distance({ nearest }: { nearest: LineProgress | null }): ReactNode {
  if (!nearest)
    return <span className="flex-none text-ink-soft italic">Not with these exposures</span>;
  const { away } = nearest;
  return (
    <b className="flex-none rounded-full bg-felt-wash px-2.5 text-felt">
      {away === 0 ? "Complete" : `${counted(away, "tile")} away`}
    </b>
  );
}
