import type { LessonSlug } from "@/engine/skills";
import type { Background } from "@/engine/teaching/placement/background";
import type { Placement } from "@/generated/prisma/client";
import { during, type LicenseGap } from "@/server/people/licenses/gaps";
import type { Transaction } from "@/server/platform/database";

export type PlacementSummary = {
  background: Background;
  finished: boolean;
  answered: number;
  correct: number;
  startingLesson: LessonSlug | null;
  finishedAt: string | null;
};

/**
 * Each person's latest finished placement, or else an unfinished one. The caller checks who is
 * asking.
 */
export async function latestPlacements(
  db: Transaction,
  personIds: readonly string[],
  gaps: readonly LicenseGap[] = [],
): Promise<Map<string, PlacementSummary>> {
  const placements = await db.placement.findMany({
    where: {
      personId: { in: [...personIds] },
      NOT: gaps.map((gap) => ({
        personId: gap.personId,
        OR: [
          { startedAt: during(gap) },
          { finishedAt: { not: null, ...during(gap) } },
          { attempts: { some: { createdAt: during(gap) } } },
        ],
      })),
    },
    orderBy: [{ finishedAt: { sort: "desc", nulls: "last" } }, { startedAt: "desc" }],
    distinct: "personId",
    omit: { question: true },
    include: { attempts: { select: { correct: true } } },
  });
  return new Map(placements.map((each) => [each.personId, summaryOf(each, each.attempts)]));
}

/**
 * The starting lesson that one of the student's teachers has set in place of the quiz's, if any.
 */
export async function lessonChosenFor(
  db: Transaction,
  personId: string,
): Promise<LessonSlug | null> {
  const enrollment = await db.enrollment.findFirst({
    where: { personId, status: "active", startingLesson: { not: null } },
    orderBy: { createdAt: "desc" },
    select: { startingLesson: true },
  });
  return (enrollment?.startingLesson ?? null) as LessonSlug | null;
}

export function summaryOf(
  { background, startingLesson, finishedAt }: Omit<Placement, "question">,
  attempts: readonly { correct: boolean }[],
): PlacementSummary {
  return {
    background: background as Background,
    finished: finishedAt !== null,
    answered: attempts.length,
    correct: attempts.filter(({ correct }) => correct).length,
    startingLesson: startingLesson as LessonSlug | null,
    finishedAt: finishedAt?.toISOString() ?? null,
  };
}
