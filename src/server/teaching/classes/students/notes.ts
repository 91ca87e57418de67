import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { ledClass } from "../access";
import { enrollmentOf, type StudentRef } from "./enrollment";

const MOST_NOTES = 100;

export type Note = { id: string; text: string; authorName: string | null; writtenAt: string };

/** The caller checks that a teacher is asking. */
export async function notesAbout(db: Transaction, student: StudentRef): Promise<Note[]> {
  const notes = await db.studentNote.findMany({
    where: student,
    include: { author: { select: { name: true } } },
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
  });
  return notes.map(({ id, text, author, createdAt }) => ({
    id,
    text,
    authorName: author?.name ?? null,
    writtenAt: createdAt.toISOString(),
  }));
}

export async function addNote(
  { db, clock }: Platform,
  actor: Actor,
  { text, ...student }: StudentRef & { text: string },
): Promise<void> {
  await ledClass(db, actor, student.classId);
  await enrollmentOf(db, student);
  if ((await db.studentNote.count({ where: student })) >= MOST_NOTES)
    throw new AppError("conflict", `There are ${MOST_NOTES} notes here. Delete an old one first.`);
  await db.studentNote.create({
    data: { ...student, text, authorId: actor.id, createdAt: clock.now() },
  });
}

export async function deleteNote(
  { db }: Platform,
  actor: Actor,
  { classId, noteId }: { classId: string; noteId: string },
): Promise<void> {
  await ledClass(db, actor, classId);
  const { count } = await db.studentNote.deleteMany({ where: { id: noteId, classId } });
  found(count || null, "note");
}
