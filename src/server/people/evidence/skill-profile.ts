import { masteryBySkill, type SkillMastery } from "@/engine/teaching/placement/mastery";
import { during, type LicenseGap } from "@/server/people/licenses/gaps";
import type { Transaction } from "@/server/platform/database";
import { groupBy } from "@/server/platform/group-by";

export type { SkillMastery };

/**
 * A person's standing on each skill, from all answers and moves. The caller checks who is asking.
 */
export async function skillProfile(
  db: Transaction,
  personId: string,
  gaps: readonly LicenseGap[] = [],
): Promise<SkillMastery[]> {
  return (await skillProfiles(db, [personId], gaps)).get(personId) ?? [];
}

/** The same for each of many people, in one query. */
export async function skillProfiles(
  db: Transaction,
  personIds: readonly string[],
  gaps: readonly LicenseGap[] = [],
): Promise<Map<string, SkillMastery[]>> {
  const groups = await db.attempt.groupBy({
    by: ["personId", "skill", "correct"],
    where: {
      personId: { in: [...personIds] },
      NOT: gaps.map((gap) => ({ personId: gap.personId, createdAt: during(gap) })),
    },
    _count: true,
  });
  const counts = groups.map(({ _count, ...group }) => ({ ...group, count: _count }));
  const countsOf = groupBy(counts, ({ personId }) => personId);
  return new Map(personIds.map((id) => [id, masteryBySkill(countsOf.get(id) ?? [])]));
}
