import { statfs } from "node:fs/promises";
import { SECOND } from "../clock";
import { AppError } from "../errors";
import { pause } from "../pause";
import type { Platform } from "../platform";

export type DiskSpace = { state: "enough" | "low" | "full"; freeBytes: number };

const MEGABYTE = 1_000_000;
const LOW_BELOW = 500 * MEGABYTE;
/** The database's log grows by files of 17 MB. */
const FULL_BELOW = 20 * MEGABYTE;
const LOOK_EVERY = 5 * SECOND;

export const DISK_IS_FULL =
  "The school's computer has run out of disk space. Please tell whoever runs it. Your work so far is safe.";

export async function diskSpaceAt(folder: string): Promise<DiskSpace> {
  const { bavail, bfree, bsize, files, ffree } = await statfs(folder);
  // Some file systems keep blocks back for root, and some have no count of files.
  const freeBytes = (process.getuid?.() === 0 ? bfree : bavail) * bsize;
  if (freeBytes < FULL_BELOW || (files > 0 && ffree === 0)) return { state: "full", freeBytes };
  return { state: freeBytes < LOW_BELOW ? "low" : "enough", freeBytes };
}

/** The embedded database's disk. Null for a PostgreSQL server's, or one that can't be measured. */
export async function diskSpace({ settings }: Platform): Promise<DiskSpace | null> {
  return settings.database.embedded ? diskSpaceAt(settings.dataDir).catch(() => null) : null;
}

/** If a full disk explains an unexpected failure, logs it and gives what to tell the caller. */
export async function fullDiskError(platform: Platform, cause: unknown): Promise<AppError | null> {
  const saysSo = cause instanceof Error && /could not .*No space left/.test(cause.message);
  if (!saysSo && (await diskSpace(platform))?.state !== "full") return null;
  platform.log.error({ err: cause }, "A call failed for lack of disk space");
  return new AppError("unavailable", DISK_IS_FULL);
}

/** Logs each change in the state of the disk. */
export async function watchDiskSpace(platform: Platform, signal: AbortSignal): Promise<void> {
  const { log, settings } = platform;
  let lastState: DiskSpace["state"] = "enough";
  do {
    const space = await diskSpace(platform);
    if (!space || space.state === lastState) continue;
    lastState = space.state;
    const facts = { dataDir: settings.dataDir, freeMB: Math.floor(space.freeBytes / MEGABYTE) };
    if (space.state === "full") log.error(facts, "The disk is full. Free some space on it");
    else if (space.state === "low") log.warn(facts, "The disk is nearly full");
    else log.info(facts, "The disk has room again");
  } while (await pause(LOOK_EVERY, signal));
}
