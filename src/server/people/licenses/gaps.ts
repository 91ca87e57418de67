import type { Transaction } from "@/server/platform/database";

/** A time when a member's license had been taken back. It has no end until one is given again. */
export type LicenseGap = { personId: string; from: Date; to: Date | null };

/** What these people did in these gaps is kept from the class. A teacher's own class has none. */
export function licenseGapsIn(
  tx: Transaction,
  classId: string,
  personIds: readonly string[],
): Promise<LicenseGap[]> {
  // Staff need no license, so one that ended when they joined the staff leaves no gap.
  return tx.$queryRaw<LicenseGap[]>`
    SELECT "personId", "from", "to" FROM (
      SELECT "organizationId", "personId", "takenBackAt" AS "from",
        lead("givenAt") OVER (PARTITION BY "personId" ORDER BY "givenAt", "takenBackAt") AS "to"
      FROM (
        SELECT "organizationId", "personId", "givenAt", "takenBackAt" FROM "Seat"
        UNION ALL
        SELECT "organizationId", "personId", "givenAt", "takenBackAt" FROM "SeatPeriod"
      ) period
      WHERE "organizationId" = (SELECT "organizationId" FROM "Class" WHERE id = ${classId})
        AND "personId" = ANY(${[...personIds]}::text[])
    ) gap
    WHERE "from" IS NOT NULL AND ("to" IS NOT NULL OR NOT EXISTS (
      SELECT FROM "OrganizationStaff" staff
      WHERE staff."organizationId" = gap."organizationId" AND staff."personId" = gap."personId"
    ))`;
}

/** A filter for the times inside a gap. */
export function during({ from, to }: LicenseGap): { gt: Date; lt?: Date } {
  return { gt: from, lt: to ?? undefined };
}

function isInGap(gaps: readonly LicenseGap[], personId: string, at: Date): boolean {
  return gaps.some((gap) => gap.personId === personId && at > gap.from && (!gap.to || at < gap.to));
}

/** A lesson shows if it was finished, or last worked at, with a license. */
export function isLessonInGap(
  gaps: readonly LicenseGap[],
  lesson: { personId: string; updatedAt: Date; completedAt: Date | null },
): boolean {
  const { personId, updatedAt, completedAt } = lesson;
  return [updatedAt, completedAt ?? updatedAt].every((at) => isInGap(gaps, personId, at));
}
