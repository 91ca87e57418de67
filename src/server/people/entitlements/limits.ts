import type { Allowance, Class } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { entitlementsOf, type Entitlements } from "./entitlements";
import { LIMITS } from "./plans";

/** The day turns at midnight on the Pacific, which is night in every state. */
const calendarDay = new Intl.DateTimeFormat("en-CA", { timeZone: "America/Los_Angeles" });

const ALLOWANCES = {
  games: { limit: "gamesADay", things: "games against the computer" },
  drillRounds: { limit: "drillRoundsADay", things: "drill rounds" },
} as const;

/** A refusal that a plan would lift. The browser puts a link to the plans beside it. */
export function upgradeRefusal(message: string): AppError {
  return new AppError("needsPlan", message);
}

export async function usedToday(
  { clock }: Platform,
  tx: Transaction,
  personId: string,
  kind: Allowance,
): Promise<number> {
  const day = calendarDay.format(clock.now());
  return (await tx.dailyUse.findFirst({ where: { personId, kind, day } }))?.count ?? 0;
}

/** Call it in the transaction that makes the thing, so that a failure uses no allowance. */
export async function spendAllowance(
  platform: Platform,
  tx: Transaction,
  actor: Actor,
  kind: Allowance,
): Promise<void> {
  const { limit, things } = ALLOWANCES[kind];
  const allowed = (await entitlementsOf(platform, actor, tx))[limit];
  if (allowed === Infinity) return;

  const personId = actor.id;
  await lockRow(tx, "Person", personId);
  const used = await usedToday(platform, tx, personId, kind);
  if (used >= allowed) {
    throw upgradeRefusal(
      `You have had today's ${allowed} free ${things}. There will be ${allowed} more tomorrow, or the Player plan gives you as many as you like.`,
    );
  }
  const use = { day: calendarDay.format(platform.clock.now()), count: used + 1 };
  await tx.dailyUse.upsert({
    where: { personId_kind: { personId, kind } },
    create: { personId, kind, ...use },
    update: use,
  });
}

/**
 * For a class that is new or reopened. An organization's classes are limited only by its licenses.
 */
export async function requireRoomForClass(
  platform: Platform,
  tx: Transaction,
  teacherId: string | null,
): Promise<void> {
  if (!teacherId) return;
  const { classes, plan } = await lockedTeachersPlan(platform, tx, teacherId);
  if ((await tx.class.count({ where: { teacherId, archivedAt: null } })) < classes) return;
  if (plan === "teacher") {
    throw new AppError("forbidden", `A teacher can run ${classes} classes. Archive one first.`);
  }
  throw upgradeRefusal(
    "You can run one class at a time for free. Archive the one that you have, which keeps all its records, or choose the Teacher plan to run more.",
  );
}

/**
 * Makes a change to a class, and undoes it if it takes the class's owner past the plan's number of
 * students. An owner who is already past it, because a plan ended, keeps them all and can still
 * teach.
 */
export async function withinStudentLimit<Outcome>(
  platform: Platform,
  tx: Transaction,
  { teacherId }: Pick<Class, "teacherId">,
  change: () => Promise<Outcome>,
): Promise<Outcome> {
  if (!teacherId || !platform.settings.billing) return change();
  const { activeStudents, plan } = await lockedTeachersPlan(platform, tx, teacherId);
  const before = await activeStudentsOf(tx, teacherId);
  const outcome = await change();
  const students = await activeStudentsOf(tx, teacherId);
  if (students <= Math.max(before, activeStudents)) return outcome;

  const limit = `${activeStudents} students at a time, and this would make ${students}`;
  const makeRoom = "Remove a student, archive a class that has ended";
  throw upgradeRefusal(
    plan === "teacher"
      ? `The Teacher plan covers ${limit}. ${makeRoom}, or set up an organization and buy seats.`
      : `Teaching is free for ${limit}. ${makeRoom}, or choose the Teacher plan, which covers ${LIMITS.teacher.activeStudents}.`,
  );
}

export function activeStudentsOf(tx: Transaction, teacherId: string): Promise<number> {
  const inTeachersClass = { status: "active", class: { teacherId, archivedAt: null } } as const;
  return tx.person.count({ where: { enrollments: { some: inTeachersClass } } });
}

/** The owner's plan decides, whichever of the class's staff is asking. */
async function lockedTeachersPlan(
  platform: Platform,
  tx: Transaction,
  teacherId: string,
): Promise<Entitlements> {
  await lockRow(tx, "Person", teacherId);
  return entitlementsOf(platform, { id: teacherId, isGuest: false }, tx);
}
