import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { DateTime } from "luxon";
import { after, DAY } from "@/server/platform/clock";
import type { Platform } from "@/server/platform/platform";

/** A backup that the school made of itself. */
export type KeptBackup = {
  file: string;
  madeAt: Date;
  bytes: number;
  /** The first migration that followed it. Null for a daily backup. */
  migration: string | null;
};

export type BackupReport = {
  folder: string;
  backups: { file: string; madeAt: string; bytes: number; isBeforeUpgrade: boolean }[];
  isOverdue: boolean;
};

const TIME_IN_NAME = "yyyy-MM-dd'T'HHmmss'Z'";
const NAME = /^(?<time>\d{4}-\d\d-\d\dT\d{6}Z)-(?:daily|before-(?<migration>[\w-]+))\.backup$/;
const OVERDUE_AFTER = 2 * DAY;

export function backupFolderOf(dataDir: string): string {
  return join(dataDir, "backups");
}

export function backupFileOf(dataDir: string, madeAt: Date, migration: string | null): string {
  const time = DateTime.fromJSDate(madeAt, { zone: "utc" }).toFormat(TIME_IN_NAME);
  const occasion = migration ? `before-${migration}` : "daily";
  return join(backupFolderOf(dataDir), `${time}-${occasion}.backup`);
}

/** The latest first. One dated in the future, by a clock that was wrong, comes after all the rest. */
export async function keptBackups(dataDir: string, now: Date): Promise<KeptBackup[]> {
  const folder = backupFolderOf(dataDir);
  const names = existsSync(folder) ? await readdir(folder) : [];
  const backups: KeptBackup[] = [];
  for (const name of names.sort().reverse()) {
    const { time, migration = null } = NAME.exec(name)?.groups ?? {};
    if (!time) continue;
    const file = join(folder, name);
    const { size: bytes } = await stat(file);
    const madeAt = DateTime.fromFormat(time, TIME_IN_NAME, { zone: "utc" }).toJSDate();
    // An empty file is a name that was claimed just before a crash.
    if (bytes > 0) backups.push({ file, madeAt, bytes, migration });
  }
  return backups.sort((one, other) => Number(one.madeAt > now) - Number(other.madeAt > now));
}

/** Null on PostgreSQL, which is its operator's to back up. */
export async function backupReport({ settings, clock }: Platform): Promise<BackupReport | null> {
  if (!settings.database.embedded) return null;
  const now = clock.now();
  const backups = await keptBackups(settings.dataDir, now);
  const [latest] = backups;
  return {
    folder: backupFolderOf(settings.dataDir),
    backups: backups.map(({ file, madeAt, bytes, migration }) => ({
      file,
      madeAt: madeAt.toISOString(),
      bytes,
      isBeforeUpgrade: migration !== null,
    })),
    isOverdue: latest !== undefined && after(latest.madeAt, OVERDUE_AFTER) < now,
  };
}
