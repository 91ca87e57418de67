import cronParser from "cron-parser";
import { after, MINUTE } from "../clock";
import type { Platform } from "../platform";
import type { Job } from "./jobs";

/** A time further ahead than two instances' clocks could differ was written by a wrong clock. */
const CLOCKS_DIFFER_BY = 5 * MINUTE;

/**
 * Sends each job whose scheduled time has passed since it was last sent: once, however many times
 * were missed and however many instances ask. pg-boss's own schedules never catch up.
 */
export async function sendScheduledJobs(platform: Platform, jobs: readonly Job[]): Promise<void> {
  const { db, clock } = platform;
  const now = clock.now();
  for (const job of jobs) {
    if (!job.cron) continue;
    const latest = latestTime(job.cron, now);
    await db.$transaction(async (tx) => {
      const isDue = await tx.$executeRaw`
        INSERT INTO "JobSchedule" AS known (name, "sentFor") VALUES (${job.name}, ${latest})
        ON CONFLICT (name) DO UPDATE SET "sentFor" = ${latest}
        WHERE known."sentFor" NOT BETWEEN ${latest} AND ${after(now, CLOCKS_DIFFER_BY)}`;
      if (isDue) await platform.jobs.send(job, {}, tx);
    });
  }
}

function latestTime(cron: string, now: Date): Date {
  return cronParser.parseExpression(cron, { currentDate: now, utc: true }).prev().toDate();
}
