import type { Actor } from "@/server/accounts/actor";
import { taughtClass, type TaughtClass } from "@/server/classes/access";
import type { StudentRef } from "@/server/classes/enrollment";
import { notesAbout, type Note } from "@/server/classes/notes";
import { progressOf, type StudentProgress } from "@/server/classes/progress";
import { skillPicture, type SkillStanding } from "@/server/learning/skill-picture";
import { readPage, type Paged } from "@/server/lists/paging";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { seatGapsIn } from "@/server/seats/gaps";
import { resultsInClass, type PlayerResult } from "@/server/tables/results";
import { homeworkDone, type GivenHomework } from "./homework-done";

type ForTeachers = {
  email: string | null;
  phone: string | null;
  notes: Note[];
  /** The asker's running classes that this student could be moved to. */
  otherClasses: { id: string; name: string }[];
};

export type StudentReport = StudentProgress & {
  archived: boolean;
  skills: SkillStanding[];
  homework: GivenHomework[];
  results: Paged<PlayerResult>;
  /** Null for a helper. */
  forTeachers: ForTeachers | null;
};

export async function studentReport(
  platform: Platform,
  actor: Actor,
  { classId, personId, gamesPage }: StudentRef & { gamesPage: number },
): Promise<StudentReport> {
  const { db } = platform;
  const taught = await taughtClass(db, actor, classId);
  const [progress] = await progressOf(platform, taught, personId);
  return {
    ...found(progress, "student"),
    archived: taught.archivedAt !== null,
    skills: await skillPicture(db, personId, await seatGapsIn(db, classId, [personId])),
    homework: await homeworkDone(platform, taught, [personId]),
    results: await readPage(gamesPage, (range) => resultsInClass(db, { classId, personId }, range)),
    forTeachers: taught.role === "teacher" ? await forTeachers(db, actor, taught, personId) : null,
  };
}

async function forTeachers(
  db: Transaction,
  actor: Actor,
  { id: classId }: TaughtClass,
  personId: string,
): Promise<ForTeachers> {
  const { email, phone } = await db.person.findUniqueOrThrow({
    where: { id: personId },
    select: { email: true, phone: true },
  });
  const otherClasses = await db.class.findMany({
    where: {
      archivedAt: null,
      isDemo: false,
      staff: { some: { personId: actor.id, role: "teacher" } },
      enrollments: { none: { personId, status: "active" } },
    },
    select: { id: true, name: true },
    orderBy: { createdAt: "desc" },
  });
  const notes = await notesAbout(db, { classId, personId });
  return { email: email?.address ?? null, phone, notes, otherClasses };
}
