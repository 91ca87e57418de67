"use client";

import type { ReactNode } from "react";
import { wordMove, type TallyRow } from "@/engine/record/replay/tally";
import type { SeatView } from "@/engine/view/seat-view";
import { CoachAnswer } from "@/ui/play/coach/coach-answer";
import { useAdvice } from "@/ui/play/coach/use-coach";
import { TallyChart } from "@/ui/play/moments/tally-chart";

type AnswersAndCoachProps = {
  cardText: string;
  view: SeatView;
  tally: TallyRow[];
  ownAnswer?: string | null;
};

export function AnswersAndCoach({
  cardText,
  view,
  tally,
  ownAnswer,
}: AnswersAndCoachProps): ReactNode {
  const advice = useAdvice(cardText, view);
  const best = advice.data?.choices[0];
  return (
    <div className="grid content-start gap-4">
      <TallyChart
        tally={tally}
        noun="answer"
        marks={{ You: ownAnswer, Coach: best && wordMove(view, best.move).action }}
      />
      <p className="-mb-2 font-bold">The coach would:</p>
      <CoachAnswer advice={advice} />
    </div>
  );
}
