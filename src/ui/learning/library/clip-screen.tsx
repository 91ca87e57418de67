"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { LessonTask } from "@/ui/learning/lessons/lesson-task";
import { WatchThenTry } from "./watch-then-try";

/** Its tasks are the lesson's own, so the answers count toward that lesson. */
export function ClipScreen({ showing }: { showing: Outputs["library"]["clip"] }): ReactNode {
  return (
    <WatchThenTry
      clip={showing.clip}
      tasks={showing.tasks}
      onward={{ href: "/library", label: "Back to the library" }}
      renderTask={(slot) => (
        <LessonTask slug={showing.lesson.slug} onRight={() => undefined} {...slot} />
      )}
    />
  );
}
