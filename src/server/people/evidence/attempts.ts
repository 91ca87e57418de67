import type { SkillId } from "@/engine/skills";
import { answerProblem, type Answer, type Question } from "@/engine/teaching/exercises/question";
import type { AttemptSource, Prisma } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import { queueSkill } from "./review-queue";

/** The placement quiz asks about what has not been taught, and a review keeps its own schedule. */
const COMES_BACK: readonly AttemptSource[] = ["lesson", "game", "drill", "daily"];

export type NewAttempt = Omit<Prisma.AttemptCreateManyInput, "id" | "skill"> & { skill: SkillId };

/** An answer that doesn't fit its question is refused, and is no evidence. */
export function requireFittingAnswer(question: Question, answer: Answer): void {
  const problem = answerProblem(question, answer);
  if (problem) throw new AppError("invalid", problem);
}

/** The only way to record evidence, whether it comes from a question or from a move. */
export async function recordAttempt(tx: Transaction, attempt: NewAttempt): Promise<void> {
  await tx.attempt.createMany({ data: attempt });
  if (!attempt.correct && COMES_BACK.includes(attempt.source)) {
    await queueSkill(tx, attempt.personId, attempt.skill, new Date(attempt.createdAt));
  }
}
