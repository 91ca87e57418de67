"use client";

import { useState, type ReactNode } from "react";
import { useTRPCClient } from "@/client/api";
import { BackgroundQuestion } from "@/components/placement/background-question";
import { StartingPoint } from "@/components/placement/starting-point";
import type { Background } from "@/engine/placement/background";
import type { PlacementView } from "@/engine/placement/result";
import { useVisitorAction } from "../session";
import { QuizQuestion } from "./quiz-question";

/** Holds its own view, because the server is a question ahead while she reads a verdict. */
export function PlacementQuiz({ saved }: { saved: PlacementView | null }): ReactNode {
  const api = useTRPCClient();
  const [view, setView] = useState(saved);
  const start = useVisitorAction(async (background: Background) => {
    setView(await api.placement.start.mutate({ background }));
  });

  return (
    <div className="mx-auto w-full max-w-4xl px-4 py-4 sm:px-6 sm:py-6">
      {view === null && (
        <BackgroundQuestion busy={start.busy} problem={start.problem} onStart={start.run} />
      )}
      {view?.kind === "question" && (
        <QuizQuestion key={view.number} asked={view} onNext={setView} />
      )}
      {view?.kind === "result" && <StartingPoint result={view} onRetake={() => setView(null)} />}
    </div>
  );
}
