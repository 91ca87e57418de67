import { skillById } from "@/engine/skills";
import type { Actor } from "@/server/platform/actor";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { ledClass } from "@/server/teaching/classes/access";
import { saveCoursePlan } from "@/server/teaching/courses/class-plan";
import { assignHomework } from "@/server/teaching/courses/homework";
import { MOST_BLOCKS, type Block } from "@/server/teaching/courses/inputs";
import { dayInWords, daysLater, localTimeOf } from "@/server/teaching/courses/local-time";
import { coursePlanOf } from "@/server/teaching/courses/stored-plan";
import { classMap } from "./class-map";
import { practiceFor, WARM_UP_MINUTES, WARM_UP_TITLE, warmUpBlock } from "./warm-up-block";

const SKILLS_IN_A_WARM_UP = 3;

export type WarmUp = {
  skills: string[];
  due: string;
  /** The meeting that now opens with it. Null where no planned meeting is to come. */
  meeting: { number: number; minutes: number } | null;
};

/**
 * Turns the class's most common mistakes into the first block of its next meeting, and into
 * homework for that day. Asking again replaces the block, and repeats no homework.
 */
export async function makeWarmUp(
  platform: Platform,
  actor: Actor,
  classId: string,
): Promise<WarmUp> {
  const { db, clock } = platform;
  const { timeZone } = await ledClass(db, actor, classId);
  const findings = (await classMap(db, classId)).findings.slice(0, SKILLS_IN_A_WARM_UP);
  if (findings.length === 0) {
    throw new AppError(
      "conflict",
      "No skill needs practice yet, so there is nothing to make a warm-up from.",
    );
  }
  const next = await db.meeting.findFirst({
    where: { classId, canceledAt: null, startsAt: { gt: clock.now() } },
    orderBy: { startsAt: "asc" },
  });
  const meeting = next && (await openWith(platform, actor, next, warmUpBlock(findings)));

  const dueAt = next?.startsAt ?? daysLater(clock.now(), 7, timeZone);
  const due = localTimeOf(dueAt, timeZone).date;
  for (const assignment of practiceFor(findings)) {
    await assignHomework(platform, actor, { classId, assignment, due });
  }
  return {
    skills: findings.map(({ skill }) => skillById(skill).title),
    due: dayInWords(dueAt, timeZone),
    meeting,
  };
}

async function openWith(
  platform: Platform,
  actor: Actor,
  { classId, number }: { classId: string; number: number },
  block: Block,
): Promise<WarmUp["meeting"]> {
  const stored = await coursePlanOf(platform.db, classId);
  const planned = stored?.plan.meetings[number - 1];
  if (!stored || !planned) return null;

  const blocks = [block, ...planned.blocks.filter(({ title }) => title !== WARM_UP_TITLE)];
  if (blocks.length > MOST_BLOCKS) {
    throw new AppError(
      "conflict",
      `Meeting ${number} has no room for another block. Remove one from the plan first.`,
    );
  }
  const meetings = stored.plan.meetings.with(number - 1, { ...planned, blocks });
  await saveCoursePlan(platform, actor, { classId, ...stored, plan: { ...stored.plan, meetings } });
  return { number, minutes: WARM_UP_MINUTES };
}
