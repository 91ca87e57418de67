import { SECOND } from "../clock";
import type { Platform } from "../platform";
import { DISK_IS_FULL, diskSpace } from "./disk-space";

/** Shorter than a probe's usual timeout, so that the prober hears "no" rather than nothing. */
const PROBE_TIMEOUT = 2 * SECOND;

/** `problem` is written for a player, whose screen shows it. */
type Health = { ok: boolean; disk?: "low" | "full"; problem?: string };

export async function checkHealth(platform: Platform): Promise<Health> {
  const disk = (await diskSpace(platform))?.state;
  if (disk === "full") return { ok: false, disk, problem: DISK_IS_FULL };
  return { ok: await databaseAnswers(platform), disk: disk === "low" ? disk : undefined };
}

export async function databaseAnswers({ db, log }: Platform): Promise<boolean> {
  try {
    await db.$queryRaw`SELECT 1`;
    return true;
  } catch (err) {
    log.warn({ err }, "The database does not answer");
    return false;
  }
}

/** The answer, or undefined if it doesn't come while a probe would wait. */
export function promptly<T>(answer: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), PROBE_TIMEOUT);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
