import { recordAttempt } from "@/server/people/evidence/attempts";

/** Gives a student answers on one skill, `true` for each right one. */
export async function answered(school, { id: personId }, skill, marks) {
  for (const correct of marks) {
    const attempt = { personId, skill, correct, source: "drill", answer: {} };
    await recordAttempt(school.platform.db, { ...attempt, createdAt: school.clock.now() });
  }
}
