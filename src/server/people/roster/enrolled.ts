import type { Prisma } from "@/generated/prisma/client";

/** The running classes that have the student on their roster. */
export function classesOfStudent(personId: string): Prisma.ClassWhereInput {
  return { archivedAt: null, enrollments: { some: { personId, status: "active" } } };
}
