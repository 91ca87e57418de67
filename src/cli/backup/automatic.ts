import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { migrationsToApply, withClient, type Migration } from "@/cli/migrations/migrate";
import type { LaunchSettings } from "@/cli/server/launch-settings";
import { errorMessage, StartError } from "@/cli/start-error";
import { backupFileOf, backupFolderOf, keptBackups } from "@/server/business/operator/backups";
import { after, HOUR, MINUTE, type Clock } from "@/server/platform/clock";
import { pause } from "@/server/platform/pause";
import { backup } from "./backup";

export const DAILY_BACKUPS_KEPT = 7;
export const UPGRADE_BACKUPS_KEPT = 3;

const QUIET_AFTER = 5 * MINUTE;

const HAS_PEOPLE_AND_IS_QUIET = `
  SELECT WHERE EXISTS (SELECT FROM "Person")
    AND NOT EXISTS (SELECT FROM "Table" WHERE "activeAt" BETWEEN $1 AND $2)
    AND NOT EXISTS (SELECT FROM "Attempt" WHERE "createdAt" BETWEEN $1 AND $2)`;

/** A school whose embedded database this process has open, at `databaseUrl`. */
export type OpenSchool = LaunchSettings & { databaseUrl: string; clock: Clock };

/** Backs up a school that is about to be migrated. A new one has nothing to lose. */
export async function backUpBeforeMigrating(
  school: OpenSchool,
  migrations: Migration[],
): Promise<void> {
  const pending = await migrationsToApply(school.databaseUrl, migrations);
  const [first] = pending;
  if (!first || pending.length === migrations.length) return;
  await keepBackup(school, first.name).catch((error: unknown) => {
    throw new StartError(
      `This version must change the database, and backs it up first. ${errorMessage(error)}\n` +
        "The school is as it was. Mend that, and start again.",
    );
  });
}

/** Makes the day's backup, unless there is one, or someone is playing who would have to wait for it. */
export async function backUpIfDue(school: OpenSchool, signal?: AbortSignal): Promise<void> {
  const now = school.clock.now();
  const backups = await keptBackups(school.dataDir, now);
  if (backups.some(({ madeAt }) => dayOf(madeAt) === dayOf(now))) return;
  const { rowCount } = await withClient(school.databaseUrl, (client) =>
    client.query(HAS_PEOPLE_AND_IS_QUIET, [after(now, -QUIET_AFTER), after(now, MINUTE)]),
  );
  if (rowCount) await keepBackup(school, null, signal);
}

/**
 * Makes a backup that is overdue before it resolves, since a laptop may be on only while its class
 * plays. Gives the function that stops the later ones.
 */
export async function startDailyBackups(school: OpenSchool): Promise<() => Promise<void>> {
  const stopping = new AbortController();
  const { signal } = stopping;

  /** Gives how long to wait before the next try. */
  async function tryBackup(): Promise<number> {
    try {
      await backUpIfDue(school, signal);
      return MINUTE;
    } catch (error) {
      if (!signal.aborted) console.error(`The daily backup failed. ${errorMessage(error)}`);
      return HOUR;
    }
  }

  async function keepTrying(wait: number): Promise<void> {
    while (await pause(wait, signal)) wait = await tryBackup();
  }

  const trying = keepTrying(await tryBackup());
  return async () => {
    stopping.abort();
    await trying;
  };
}

async function keepBackup(
  school: OpenSchool,
  migration: string | null,
  signal?: AbortSignal,
): Promise<void> {
  const folder = backupFolderOf(school.dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await readdir(folder)) {
    if (name.endsWith(".partial")) await rm(join(folder, name));
  }
  const file = backupFileOf(school.dataDir, school.clock.now(), migration);
  await backup(file, school, signal);
  console.log(`Backed up the school to ${file}`);
  await removeOldBackups(school);
}

async function removeOldBackups({ dataDir, clock }: OpenSchool): Promise<void> {
  const backups = await keptBackups(dataDir, clock.now());
  const daily = backups.filter(({ migration }) => !migration);
  // One for each migration, or a start that fails again and again would push out all the others.
  const beforeUpgrades = backups.filter(
    (one) => one.migration && one === backups.find((other) => other.migration === one.migration),
  );
  const kept = [
    ...daily.slice(0, DAILY_BACKUPS_KEPT),
    ...beforeUpgrades.slice(0, UPGRADE_BACKUPS_KEPT),
  ];
  for (const old of backups.filter((one) => !kept.includes(one))) await rm(old.file);
}

function dayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}
