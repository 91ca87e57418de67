import { grade, questionOf, type GradedAnswer } from "@/engine/teaching/exercises/exercise";
import type { Answer } from "@/engine/teaching/exercises/question";
import { lessonTasks } from "@/engine/teaching/lessons/lesson";
import {
  recordAttempt,
  requireFittingAnswer,
  type NewAttempt,
} from "@/server/people/evidence/attempts";
import type { Actor } from "@/server/platform/actor";
import { asJson, lockRow, type Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { progressIn, saveTaskDone, statusInLesson } from "./lesson-progress";
import { findLesson } from "./lessons";

export type TaskAnswer = { slug: string; taskId: string; answer: Answer };

/**
 * Grades every answer, but keeps as evidence only those that tell something new: not one sent
 * twice, nor one to a task whose answer the student has already found.
 */
export async function answerTask(
  platform: Platform,
  actor: Actor,
  { slug, taskId, answer }: TaskAnswer,
): Promise<{ verdict: GradedAnswer; completed: boolean }> {
  const lesson = await findLesson(platform, slug);
  const { exercise } = found(
    lessonTasks(lesson).find(({ id }) => id === taskId),
    "question",
  );
  const question = questionOf(exercise);
  requireFittingAnswer(question, answer);
  const verdict = grade(exercise, answer);

  const now = platform.clock.now();
  const progress = await platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Person", actor.id);
    const saved = await progressIn(tx, actor, lesson);
    if (saved?.tasksDone.includes(taskId)) {
      // A lesson that was done with no license shows to the student's class from now.
      const where = { personId: actor.id, lessonSlug: lesson.slug };
      await tx.lessonProgress.updateMany({ where, data: { updatedAt: now } });
      return saved;
    }

    await recordOnce(tx, {
      personId: actor.id,
      lessonSlug: lesson.slug,
      source: "lesson",
      skill: question.skill,
      correct: verdict.correct,
      mistake: verdict.mistake,
      question: asJson(exercise),
      answer,
      createdAt: now,
    });
    return verdict.correct ? saveTaskDone(tx, actor, lesson, { saved, taskId, now }) : saved;
  });

  return { verdict, completed: statusInLesson(lesson, progress).completed };
}

async function recordOnce(tx: Transaction, attempt: NewAttempt): Promise<void> {
  const { personId, lessonSlug, skill, question, answer } = attempt;
  const earlier = await tx.attempt.count({
    where: {
      personId,
      lessonSlug,
      skill,
      question: { equals: question },
      answer: { equals: answer },
    },
  });
  if (earlier === 0) await recordAttempt(tx, attempt);
}
