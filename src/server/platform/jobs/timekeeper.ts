import { MINUTE, SECOND } from "../clock";
import { pause } from "../pause";
import type { Platform } from "../platform";
import { sendScheduledJobs } from "./job-schedule";
import type { Job } from "./jobs";

export const TICKS_BETWEEN_SCHEDULES = 30;

/** Brings back to the present the stored times that a clock, since set back, left in the future. */
export type ClockCorrection = (platform: Platform) => Promise<void>;

export type TimekeeperWork = { jobs: readonly Job[]; corrections: readonly ClockCorrection[] };

/** Gives the function to call each second. */
export function createTimekeeper(platform: Platform, duties: TimekeeperWork): () => Promise<void> {
  let lastTick = platform.clock.now();
  // The clock may have been set back while no instance was running.
  let needsCorrecting = true;
  let ticksUntilSchedule = 0;

  return async function tick() {
    const now = platform.clock.now();
    const passed = Number(now) - Number(lastTick);
    lastTick = now;
    if (passed < 0) needsCorrecting = true;
    // After a leap, those who are at a table must be marked present before any job thinks it idle.
    if (passed > MINUTE) ticksUntilSchedule = TICKS_BETWEEN_SCHEDULES;

    if (needsCorrecting) {
      for (const correct of duties.corrections) await correct(platform);
      needsCorrecting = false;
    }
    if (--ticksUntilSchedule <= 0) {
      ticksUntilSchedule = TICKS_BETWEEN_SCHEDULES;
      await sendScheduledJobs(platform, duties.jobs);
    }
  };
}

export async function keepTime(
  platform: Platform,
  duties: TimekeeperWork,
  signal: AbortSignal,
): Promise<void> {
  const tick = createTimekeeper(platform, duties);
  while (!signal.aborted) {
    await tick().catch((err: unknown) => platform.log.warn({ err }, "Could not keep the schedule"));
    await pause(SECOND, signal);
  }
}
