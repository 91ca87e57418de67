import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { hasHeldSchool, requireWholeFolder } from "@/cli/data-folder/data-folder-check";
import { AlreadyRunning, lockDataFolder } from "@/cli/data-folder/data-lock";
import { openRunFolder } from "@/cli/data-folder/run-folder";
import { startEmbeddedDatabase } from "@/cli/embedded-database/embedded-database";
import { StartError } from "@/cli/start-error";
import type { LaunchSettings } from "./launch-settings";

export type Cleanups = (() => Promise<void>)[];

export async function openEmbeddedDatabase(
  settings: LaunchSettings,
  cleanups: Cleanups,
): Promise<string> {
  const { dataDir } = settings;
  const runFolder = await openRunFolder(dataDir);
  cleanups.push(runFolder.release);
  const lock = await lockDataFolder(dataDir, runFolder.path);
  cleanups.push(lock.release);
  await requireWholeFolder(settings);
  const database = await startEmbeddedDatabase(dataDir, runFolder.path);
  cleanups.push(database.stop);
  return database.url;
}

/** Runs a command on the school's database, whether or not a server has the embedded one open. */
export function withDatabaseUrl<Outcome>(
  settings: LaunchSettings,
  work: (url: string) => Promise<Outcome>,
): Promise<Outcome> {
  return lend(settings, reachEmbeddedDatabase, work);
}

/** The same, but an embedded database is made if there is none, and refused if it is in use. */
export function withSoleDatabaseUrl<Outcome>(
  settings: LaunchSettings,
  work: (url: string) => Promise<Outcome>,
): Promise<Outcome> {
  return lend(settings, openEmbeddedDatabase, work);
}

async function lend<Outcome>(
  settings: LaunchSettings,
  openEmbedded: typeof openEmbeddedDatabase,
  work: (url: string) => Promise<Outcome>,
): Promise<Outcome> {
  const cleanups: Cleanups = [];
  try {
    return await work(settings.databaseUrl ?? (await openEmbedded(settings, cleanups)));
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}

async function reachEmbeddedDatabase(
  settings: LaunchSettings,
  cleanups: Cleanups,
): Promise<string> {
  const { dataDir } = settings;
  if (!(await hasHeldSchool(settings))) {
    throw new StartError(
      `There is no school in ${dataDir}. Start Fourteen once, or set DATA_DIR or DATABASE_URL as the server has them.`,
    );
  }
  try {
    return await openEmbeddedDatabase(settings, cleanups);
  } catch (error) {
    if (!(error instanceof AlreadyRunning)) throw error;
    return readFile(join(dataDir, "run", "database-url"), "utf8").catch(() => {
      throw new StartError("Fourteen is just starting or stopping. Try again in a moment.");
    });
  }
}
