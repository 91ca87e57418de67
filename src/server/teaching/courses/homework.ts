import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { changeClass, studentsOf, taughtClass } from "@/server/teaching/classes/access";
import { activitiesOf, type Activity } from "./activities";
import { homeworkStatuses } from "./homework-status";
import type { Assignment } from "./inputs";
import { dayInWords, daysLater, momentAt } from "./local-time";
import { coursePlanOf } from "./stored-plan";

const MOST_EXTRA = 100;

export type ClassHomework = {
  id: string;
  activity: Activity;
  due: string;
  fromPlan: boolean;
  /** The day that the class will be given it, while that is still to come. */
  givenOn: string | null;
  done: string[];
  notDone: string[];
};

/** A meeting's homework is given when it starts. It is due at the next one, or a week after the last. */
export async function rewritePlannedHomework(tx: Transaction, classId: string): Promise<void> {
  const { timeZone } = await tx.class.findUniqueOrThrow({ where: { id: classId } });
  const planned = (await coursePlanOf(tx, classId))?.plan.meetings ?? [];
  const meetings = await tx.meeting.findMany({
    where: { classId, canceledAt: null },
    orderBy: { startsAt: "asc" },
  });
  await tx.homework.deleteMany({ where: { classId, meetingId: { not: null } } });
  await tx.homework.createMany({
    data: meetings.flatMap(({ id: meetingId, number, startsAt }, index) => {
      const dueAt = meetings[index + 1]?.startsAt ?? daysLater(startsAt, 7, timeZone);
      const given = { classId, meetingId, assignedAt: startsAt, dueAt };
      return (planned[number - 1]?.homework ?? []).map((each) => ({ ...given, ...each }));
    }),
  });
}

/** Homework beyond the plan's, due at the end of that day in the class's time zone. */
export async function assignHomework(
  platform: Platform,
  actor: Actor,
  { classId, assignment, due }: { classId: string; assignment: Assignment; due: string },
): Promise<void> {
  await changeClass(platform, actor, classId, async (tx, { timeZone }) => {
    const assignedAt = platform.clock.now();
    const dueAt = momentAt({ date: due, time: "23:59" }, timeZone);
    if (dueAt < assignedAt) {
      throw new AppError("invalid", "That day has passed. Please choose today or a later day.", {
        field: "due",
      });
    }
    if ((await tx.homework.count({ where: { classId, meetingId: null } })) >= MOST_EXTRA) {
      throw new AppError(
        "conflict",
        `A class can have ${MOST_EXTRA} extra pieces of homework. Please remove an old one.`,
      );
    }
    const homework = { classId, meetingId: null, ...assignment, dueAt };
    if (await tx.homework.findFirst({ where: homework })) return;
    await tx.homework.create({ data: { ...homework, assignedAt } });
  });
}

export async function removeHomework(
  platform: Platform,
  actor: Actor,
  { classId, homeworkId: id }: { classId: string; homeworkId: string },
): Promise<void> {
  await changeClass(platform, actor, classId, async (tx) => {
    found(await tx.homework.findFirst({ where: { id, classId, meetingId: null } }), "homework");
    await tx.homework.delete({ where: { id } });
  });
}

export async function classHomework(
  platform: Platform,
  actor: Actor,
  classId: string,
): Promise<{ homework: ClassHomework[]; activities: Activity[] }> {
  const { db, clock, settings } = platform;
  const taught = await taughtClass(db, actor, classId);
  const students = await db.person.findMany({
    where: studentsOf(classId),
    orderBy: { name: "asc" },
  });
  const personIds = students.map(({ id }) => id);
  const statuses = await homeworkStatuses(platform, taught, personIds);

  const homework = statuses.map(({ id, activity, due, meetingId, assignedAt, doneBy }) => ({
    id,
    activity,
    due,
    fromPlan: meetingId !== null,
    givenOn: assignedAt > clock.now() ? dayInWords(assignedAt, taught.timeZone) : null,
    done: students.filter((each) => doneBy.includes(each.id)).map(({ name }) => name),
    notDone: students.filter((each) => !doneBy.includes(each.id)).map(({ name }) => name),
  }));
  return { homework, activities: await activitiesOf(settings) };
}
