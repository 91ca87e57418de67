"use client";

import type { ReactNode } from "react";
import type { LessonView } from "@/engine/teaching/lessons/lesson-view";
import { GameLesson } from "./game-lesson";
import { LessonPlayer } from "./lesson-player";
import { LessonTask } from "./lesson-task";

export function LessonScreen({ lesson }: { lesson: LessonView }): ReactNode {
  if (lesson.game) return <GameLesson key={lesson.slug} lesson={lesson} game={lesson.game} />;
  return (
    <LessonPlayer
      key={lesson.slug}
      lesson={lesson}
      renderTask={(slot) => <LessonTask slug={lesson.slug} {...slot} />}
    />
  );
}
