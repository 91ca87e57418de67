import { SKILLS, type SkillId } from "@/engine/skills";
import type { SkillMastery } from "@/engine/teaching/placement/mastery";
import { skillProfiles } from "@/server/people/evidence/skill-profile";
import { licenseGapsIn } from "@/server/people/licenses/gaps";
import type { Transaction } from "@/server/platform/database";
import { studentsOf } from "@/server/teaching/classes/access";

export type MappedStudent = { id: string; name: string; skills: SkillMastery[] };

/** A skill that some of the class are weak in. */
export type Finding = {
  skill: SkillId;
  /** Such as "6 of 14 put a joker in a pair or a single". */
  sentence: string;
  names: string[];
  /** How many have not met the skill often enough to be judged either way. */
  tooSoon: number;
};

export type ClassMap = { students: MappedStudent[]; findings: Finding[] };

/** Three queries, however many students there are. The caller checks who is asking. */
export async function classMap(db: Transaction, classId: string): Promise<ClassMap> {
  const people = await db.person.findMany({
    where: studentsOf(classId),
    select: { id: true, name: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
  const ids = people.map(({ id }) => id);
  const profiles = await skillProfiles(db, ids, await licenseGapsIn(db, classId, ids));
  const students = people.map(({ id, name }) => ({ id, name, skills: profiles.get(id) ?? [] }));
  return { students, findings: findingsAmong(students) };
}

/** The most widespread first, and then in the order that they are taught. */
function findingsAmong(students: MappedStudent[]): Finding[] {
  const findings = SKILLS.map(({ id, mistake }) => {
    const thoseWho = (mastery: SkillMastery["mastery"]): MappedStudent[] =>
      students.filter(({ skills }) =>
        skills.some((each) => each.skill === id && each.mastery === mastery),
      );
    const names = thoseWho("needs-work").map(({ name }) => name);
    return {
      skill: id,
      sentence: `${names.length} of ${students.length} ${mistake}`,
      names,
      tooSoon: thoseWho("too-few").length,
    };
  });
  return findings
    .filter(({ names }) => names.length > 0)
    .toSorted((a, b) => b.names.length - a.names.length);
}
