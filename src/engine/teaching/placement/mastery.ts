import { SKILL_IDS, type SkillId } from "@/engine/skills";

export type Mastery = "strong" | "practicing" | "needs-work" | "too-few";

export const MASTERY_WORDS: Record<Mastery, string> = {
  strong: "Strong",
  practicing: "Practicing",
  "needs-work": "Needs practice",
  "too-few": "Too soon to say",
};

export interface SkillTally {
  skill: SkillId;
  tried: number;
  right: number;
}

export type SkillMastery = SkillTally & { mastery: Mastery };

const FEWEST_TRIES = 2;
const STRONG_SHARE = 0.8;
const WEAK_SHARE = 0.5;

/** One answer settles nothing: it takes two misses, and more wrong than right, to call a skill weak. */
export function masteryOf({ tried, right }: Omit<SkillTally, "skill">): Mastery {
  if (tried < FEWEST_TRIES) return "too-few";
  if (right / tried >= STRONG_SHARE) return "strong";
  return right / tried < WEAK_SHARE ? "needs-work" : "practicing";
}

/** Every skill, tried or not, from counts of right and wrong answers. */
export function masteryBySkill(
  counts: readonly { skill: string; correct: boolean; count: number }[],
): SkillMastery[] {
  return SKILL_IDS.map((skill) => {
    const ofSkill = counts.filter((each) => each.skill === skill);
    const tally = { tried: total(ofSkill), right: total(ofSkill.filter(({ correct }) => correct)) };
    return { skill, ...tally, mastery: masteryOf(tally) };
  });
}

function total(counts: readonly { count: number }[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}
