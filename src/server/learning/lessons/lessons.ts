import { questionOf } from "@/engine/teaching/exercises/exercise";
import type { LessonView } from "@/engine/teaching/lessons/lesson-view";
import { latestPlacements, lessonChosenFor } from "@/server/learning/placement/placement-results";
import type { Actor } from "@/server/platform/actor";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { shippedLessons, type ShippedLesson } from "./content/lessons";
import { guidedGameView } from "./lesson-game";
import { progressIn, statusInLesson, tasksDoneIn, type LessonStatus } from "./lesson-progress";

export type LessonListing = LessonStatus &
  Pick<ShippedLesson, "summary" | "minutes" | "cover"> & {
    /** Whether the teacher, or else the placement quiz, says to start here. */
    isStart: boolean;
  };

export async function findLesson({ settings }: Platform, slug: string): Promise<ShippedLesson> {
  return lessonIn(await shippedLessons(settings), slug);
}

function lessonIn(lessons: ShippedLesson[], slug: string): ShippedLesson {
  return found(
    lessons.find((lesson) => lesson.slug === slug),
    "lesson",
  );
}

export async function listLessons(
  { db, settings }: Platform,
  actor: Actor | null,
): Promise<LessonListing[]> {
  const lessons = await shippedLessons(settings);
  const rows = actor ? await db.lessonProgress.findMany({ where: { personId: actor.id } }) : [];
  const placement = actor && (await latestPlacements(db, [actor.id])).get(actor.id);
  const start = (actor && (await lessonChosenFor(db, actor.id))) ?? placement?.startingLesson;
  return lessons.map((lesson) => {
    const progress = rows.find(({ lessonSlug }) => lessonSlug === lesson.slug);
    const { summary, minutes, cover } = lesson;
    const isStart = lesson.slug === start;
    return { ...statusInLesson(lesson, progress), summary, minutes, cover, isStart };
  });
}

export async function getLesson(
  platform: Platform,
  actor: Actor | null,
  slug: string,
): Promise<LessonView> {
  const lessons = await shippedLessons(platform.settings);
  const lesson = lessonIn(lessons, slug);
  const next = lessons[lessons.indexOf(lesson) + 1];
  const progress = actor && (await progressIn(platform.db, actor, lesson));
  return {
    slug: lesson.slug,
    title: lesson.title,
    summary: lesson.summary,
    steps: lesson.steps.map(({ id, title, clip, tasks }) => ({
      id,
      title,
      clip,
      tasks: tasks.map((task) => ({ id: task.id, question: questionOf(task.exercise) })),
    })),
    game: lesson.game && (await guidedGameView(platform, lesson.game)),
    tasksDone: tasksDoneIn(lesson, progress),
    next: next ? { slug: next.slug, title: next.title } : null,
  };
}
