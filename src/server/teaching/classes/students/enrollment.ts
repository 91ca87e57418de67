import type { Enrollment } from "@/generated/prisma/client";
import { correctStudent, type StudentDetails } from "@/server/people/accounts/newcomers";
import { reissuePersonalCode } from "@/server/people/accounts/personal-codes";
import { holdsOwnSignIn } from "@/server/people/accounts/sign-in-strength";
import { entitlementsOf } from "@/server/people/entitlements/entitlements";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { unseatFromClass } from "@/server/play/tables/players/seating";
import { changeClass, ledClass } from "../access";
import { requireRealClass } from "../real-class";

export type StudentRef = { classId: string; personId: string };

/** For a walk-in, whose visits may have been merged into an account that the class didn't make. */
export async function enrollAsWaiting(
  tx: Transaction,
  student: StudentRef,
  createdAt: Date,
): Promise<void> {
  const managesSignIn = !(await holdsOwnSignIn(tx, student.personId));
  await tx.enrollment.create({ data: { ...student, status: "waiting", managesSignIn, createdAt } });
}

export async function admitStudent(
  platform: Platform,
  actor: Actor,
  student: StudentRef,
): Promise<void> {
  await changeClass(platform, actor, student.classId, async (tx) => {
    const { status } = await enrollmentOf(tx, student);
    if (status === "active") return;
    await requireRoomFor(platform, tx, actor, student.classId, 1);
    await tx.enrollment.updateMany({ where: student, data: { status: "active" } });
  });
}

/** A student keeps the account and its work. One who was only waiting leaves no trace here. */
export async function removeStudent(
  platform: Platform,
  actor: Actor,
  student: StudentRef,
): Promise<void> {
  await changeClass(platform, actor, student.classId, async (tx) => {
    const { status } = await enrollmentOf(tx, student);
    await tx.placeRequest.deleteMany({ where: student });
    if (status === "waiting") await tx.enrollment.deleteMany({ where: student });
    else await tx.enrollment.updateMany({ where: student, data: { status: "removed" } });
  });
  await unseatFromClass(platform, student.classId, student.personId);
}

export async function correctDetails(
  { db }: Platform,
  actor: Actor,
  { classId, personId, ...details }: StudentRef & StudentDetails,
): Promise<void> {
  await db.$transaction(async (tx) => {
    await requireManaged(tx, actor, { classId, personId });
    await correctStudent(tx, personId, details);
  });
}

/** Allowed after the class has ended too: a graduate may still lose a sign-in card. */
export async function reissueCode(
  { db }: Platform,
  actor: Actor,
  student: StudentRef,
): Promise<void> {
  await db.$transaction(async (tx) => {
    await requireManaged(tx, actor, student);
    await reissuePersonalCode(tx, student.personId);
  });
}

/** Call it with the class locked. */
export async function requireRoomFor(
  platform: Platform,
  tx: Transaction,
  actor: Actor,
  classId: string,
  newcomers: number,
): Promise<void> {
  await requireRealClass(tx, classId);
  const allowed = (await entitlementsOf(platform, actor, tx)).studentsPerClass;
  const enrolled = await tx.enrollment.count({ where: { classId, status: "active" } });
  if (enrolled + newcomers > allowed) {
    throw new AppError(
      "forbidden",
      `A class holds ${allowed} students. This one has ${enrolled}, so there isn't room for ${newcomers} more.`,
    );
  }
}

export async function requireManaged(
  tx: Transaction,
  actor: Actor,
  student: StudentRef,
): Promise<void> {
  await ledClass(tx, actor, student.classId);
  const { managesSignIn } = await enrollmentOf(tx, student);
  if (!managesSignIn)
    throw new AppError(
      "forbidden",
      "This student has an account of her own, so only she can change it.",
    );
}

export async function enrollmentOf(tx: Transaction, student: StudentRef): Promise<Enrollment> {
  return found(
    await tx.enrollment.findFirst({ where: { ...student, status: { not: "removed" } } }),
    "student",
  );
}
