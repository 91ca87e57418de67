import { nanoid } from "nanoid";
import type { SkillId } from "@/engine/skills";
import { answerProblem, type Answer, type Question } from "@/engine/teaching/exercises/question";
import type { AttemptSource, Prisma } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import { insertSql } from "@/server/platform/model-sql";
import { queueSkill } from "./review-queue";

/** The placement quiz asks about what has not been taught, and a review keeps its own schedule. */
const COMES_BACK: readonly AttemptSource[] = ["lesson", "game", "drill", "daily"];

export type NewAttempt = Omit<Prisma.AttemptCreateManyInput, "id" | "skill"> & { skill: SkillId };

/** An answer that doesn't fit its question is refused, and is no evidence. */
export function requireFittingAnswer(question: Question, answer: Answer): void {
  const problem = answerProblem(question, answer);
  if (problem) throw new AppError("invalid", problem);
}

/** The one statement that stores evidence. A `WHERE` may follow, so that it can be part of a move's. */
export function attemptSql(attempt: NewAttempt): Prisma.Sql {
  return insertSql("Attempt", [{ id: nanoid(16), ...attempt }]);
}

/** Whether the attempt puts its skill in the review queue. */
export function comesBack({ correct, source }: NewAttempt): boolean {
  return !correct && COMES_BACK.includes(source);
}

export async function recordAttempt(tx: Transaction, attempt: NewAttempt): Promise<void> {
  await tx.$executeRaw(attemptSql(attempt));
  await queueIfMissed(tx, attempt);
}

export async function queueIfMissed(tx: Transaction, attempt: NewAttempt): Promise<void> {
  if (!comesBack(attempt)) return;
  await queueSkill(tx, attempt.personId, attempt.skill, new Date(attempt.createdAt));
}
