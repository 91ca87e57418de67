"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import { occasionOf } from "@/engine/record/replay/decisions";
import { wordMove } from "@/engine/record/replay/tally";
import type { Outputs } from "@/server/api/root";
import { Button } from "@/ui/kit/button";
import { counted } from "@/ui/kit/text/wording";
import { CoachAnswer } from "@/ui/play/coach/coach-answer";
import { useAdvice } from "@/ui/play/coach/use-coach";
import { TallyChart } from "@/ui/play/moments/tally-chart";
import { PositionPicture } from "@/ui/play/replays/position-picture";

type BoardComparison = Outputs["boards"]["compare"];

export function DecisionByDecision({ cardText, decisions }: BoardComparison): ReactNode {
  const [at, setAt] = useState(0);
  const decision = decisions[at];
  const advice = useAdvice(cardText, decision?.view ?? null);
  if (!decision) return <p>Your first try ended before you had anything to decide.</p>;

  const { view, own, tally } = decision;
  const best = advice.data?.choices[0];
  return (
    <div className="grid grid-cols-1 gap-4 paper-card p-3 sm:p-5">
      <div className="flex items-center justify-between gap-3">
        <Button
          variant="secondary"
          size="compact"
          aria-label="Previous decision"
          disabled={at === 0}
          onClick={() => setAt(at - 1)}
        >
          <ChevronLeft />
        </Button>
        <div aria-live="polite" className="text-center">
          <h3 className="text-xl">{occasionOf(view)}</h3>
          <p className="text-ink-soft">
            Decision {at + 1} of {decisions.length}
          </p>
        </div>
        <Button
          size="compact"
          aria-label="Next decision"
          disabled={at === decisions.length - 1}
          onClick={() => setAt(at + 1)}
        >
          <ChevronRight />
        </Button>
      </div>
      <PositionPicture view={view} />
      <div className="grid items-start gap-5 md:grid-cols-2">
        <div className="grid gap-3">
          <h4 className="font-bold">What everyone chose</h4>
          <TallyChart
            tally={tally}
            noun="player"
            marks={{ You: own.action, Coach: best && wordMove(view, best.move).action }}
          />
          <p className="text-ink-soft">{describeCompany(decision)}</p>
        </div>
        <div className="grid gap-3">
          <h4 className="font-bold">What the coach would do</h4>
          <CoachAnswer advice={advice} />
        </div>
      </div>
    </div>
  );
}

function describeCompany({ tally, sameTiles }: BoardComparison["decisions"][number]): string {
  const others = tally.reduce((sum, { count }) => sum + count, 0) - 1;
  if (others === 0) return "Nobody else has come to this point yet.";
  const came = `${counted(others, "other player")} came to this point`;
  if (sameTiles === others) return `${came} with the same tiles as you.`;
  return `${came}, ${sameTiles || "none"} with the same tiles as you. Earlier choices change a rack.`;
}
