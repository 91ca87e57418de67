import type { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";

/** An account that its owner made. One that a class made has a code, which the teacher can read. */
export const OWN_ACCOUNT = { isGuest: false, personalCode: null } satisfies Prisma.PersonWhereInput;

export async function startTeaching({ db }: { db: Transaction }, actor: Actor): Promise<void> {
  await requireMayTeach({ db }, actor);
  await db.person.update({ where: { id: actor.id }, data: { isTeacher: true } });
}

export async function requireMayTeach({ db }: { db: Transaction }, actor: Actor): Promise<void> {
  if ((await db.person.count({ where: { id: actor.id, ...OWN_ACCOUNT } })) === 0) {
    throw new AppError(
      "forbidden",
      "Teaching needs an account of your own, with an e-mail address and a password. Please sign up for one.",
    );
  }
}

/** Passes over those who may not teach. */
export async function makeTeachers(tx: Transaction, who: Prisma.PersonWhereInput): Promise<void> {
  await tx.person.updateMany({
    where: { ...who, ...OWN_ACCOUNT, isTeacher: false },
    data: { isTeacher: true },
  });
}
