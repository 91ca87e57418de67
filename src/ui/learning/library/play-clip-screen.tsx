"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { GradedTask } from "@/ui/learning/exercises/graded-task";
import { useTRPCClient } from "@/ui/platform/api";
import { WatchThenTry } from "./watch-then-try";

type PlayClipScreenProps = { slug: string; play: Outputs["library"]["play"] };

export function PlayClipScreen({ slug, play }: PlayClipScreenProps): ReactNode {
  const api = useTRPCClient();
  return (
    <WatchThenTry
      clip={play.clip}
      tasks={play.tasks}
      onward={{ href: "/library/moves", label: "Choose another play" }}
      renderTask={({ task, onNext, onWatchAgain }) => (
        <GradedTask
          question={task.question}
          grade={(answer) => api.library.answer.mutate({ slug, taskId: task.id, answer })}
          watchAgainLabel="Watch the play again"
          onNext={onNext}
          onWatchAgain={onWatchAgain}
        />
      )}
    />
  );
}
