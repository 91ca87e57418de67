import { randomFrom } from "@/engine/random/random";
import { LESSON_SLUGS, SKILLS, type SkillId } from "@/engine/skills";
import { BACKGROUNDS } from "@/engine/teaching/placement/background";
import type { Prisma } from "@/generated/prisma/client";
import { after, DAY } from "@/server/platform/clock";
import { writeInBatches, type Transaction } from "@/server/platform/database";

const NAMES = ["Ada", "Bea", "Cal", "Dot", "Eve", "Fay", "Gus", "Hal", "Ida", "Joy"];
const TRIES_AT_A_SKILL = 5;
const QUIZ_QUESTIONS = 10;
const FEWEST_LESSONS = 4;

/** Out of ten, how often the class gets these right, so that its map has findings. */
const HARD_SKILLS: Partial<Record<SkillId, number>> = {
  "joker-places": 4,
  "colors-are-not-suits": 5,
  "what-to-call": 6,
};
const USUAL_ACCURACY = 9;

/** Enrolls ten students who are a week or two into a course. None has a way to sign in or an address. */
export async function enrollSamples(
  tx: Transaction,
  classId: string,
  now: Date,
): Promise<string[]> {
  const lastWeek = after(now, -7 * DAY);
  const people = await tx.person.createManyAndReturn({
    data: NAMES.map((name) => ({ name: `Sample ${name}`, isSample: true, createdAt: now })),
    select: { id: true },
  });
  const ids = people.map(({ id }) => id);
  const lessonsOf = (index: number): string[] =>
    LESSON_SLUGS.slice(0, FEWEST_LESSONS + ((index * 3) % 5));

  await tx.enrollment.createMany({
    data: ids.map((personId) => ({
      classId,
      personId,
      createdAt: after(lastWeek, -DAY),
      status: "active" as const,
      managesSignIn: false,
    })),
  });
  await tx.lessonProgress.createMany({
    data: ids.flatMap((personId, index) =>
      lessonsOf(index).map((lessonSlug) => ({
        personId,
        lessonSlug,
        tasksDone: [],
        updatedAt: now,
        completedAt: after(now, -DAY),
      })),
    ),
  });
  const placements = await tx.placement.createManyAndReturn({
    data: ids.map((personId, index) => ({
      personId,
      seed: "sample",
      startedAt: lastWeek,
      finishedAt: lastWeek,
      background: BACKGROUNDS[1] as string,
      startingLesson: lessonsOf(index).at(-2),
    })),
    select: { id: true, personId: true },
  });
  const attempts = placements.flatMap((placement, index) =>
    attemptsOf(placement, lessonsOf(index), index, now),
  );
  await writeInBatches(attempts, (data) => tx.attempt.createMany({ data }));
  return ids;
}

/** The first tries at the earliest skills are the placement quiz, and the rest are drills. */
function attemptsOf(
  { id: placementId, personId }: { id: string; personId: string },
  lessons: string[],
  index: number,
  now: Date,
): Prisma.AttemptCreateManyInput[] {
  const random = randomFrom(`sample/${index}`);
  return SKILLS.filter(({ lesson }) => lessons.includes(lesson)).flatMap(({ id: skill }, rank) =>
    Array.from({ length: TRIES_AT_A_SKILL }, (_, tried) => ({
      personId,
      skill,
      answer: {},
      ...(tried === 0 && rank < QUIZ_QUESTIONS
        ? { source: "placement" as const, placementId }
        : { source: "drill" as const }),
      correct: random.below(10) < (HARD_SKILLS[skill] ?? USUAL_ACCURACY),
      createdAt: after(now, (tried - 7) * DAY),
    })),
  );
}
