import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { databaseFolderOf, FILE_LIST, findDamage } from "@/cli/embedded-database/database-files";
import type { LaunchSettings } from "@/cli/server/launch-settings";
import { StartError } from "@/cli/start-error";
import { backupFolderOf, keptBackups } from "@/server/business/operator/backups";
import { lastAddress } from "./last-address";
import { unusableDataDir } from "./run-folder";

const NEW_SECRET =
  "If the school ran with AUTH_SECRET, set it again. A new one also opens the school, but signs everyone out and voids mailed links, invitations and authenticator apps.";

/** A first start leaves none of these until its database is whole. */
export async function hasHeldSchool(settings: LaunchSettings): Promise<boolean> {
  const { dataDir } = settings;
  const traces = [databaseFolderOf(dataDir), join(dataDir, FILE_LIST), backupFolderOf(dataDir)];
  return traces.some(existsSync) || (await lastAddress(settings)) !== undefined;
}

/** Refuses a damaged folder, and writes nothing. The caller must hold the folder's lock. */
export async function requireWholeFolder(settings: LaunchSettings): Promise<void> {
  const { dataDir, authSecret } = settings;
  const folder = databaseFolderOf(dataDir);
  if (!existsSync(folder) || (await readdir(folder).catch(unreadable)).length === 0) {
    if (await hasHeldSchool(settings)) {
      const advice = "If its school is on a PostgreSQL server, set DATABASE_URL.";
      throw notWhole(dataDir, "database/ is missing or empty", [
        await howToRestore(dataDir),
        advice,
      ]);
    }
  } else {
    const damage = await findDamage(dataDir).catch(unreadable);
    if (damage) throw notWhole(dataDir, damage, [await howToRestore(dataDir)]);
  }
  if (!authSecret && existsSync(join(dataDir, "auth-secret"))) await readSecret(dataDir);
}

/** A server that made itself a second secret would sign everyone out. */
export async function requireFormerSecret(settings: LaunchSettings): Promise<void> {
  const { dataDir, authSecret } = settings;
  if (authSecret || existsSync(join(dataDir, "auth-secret"))) return;
  if (existsSync(databaseFolderOf(dataDir)) && (await lastAddress(settings)) !== undefined) {
    throw await lostSecret(dataDir, "is missing");
  }
}

export async function readSecret(dataDir: string): Promise<string> {
  const secret = (await readFile(join(dataDir, "auth-secret"), "utf8").catch(unreadable)).trim();
  if (secret.length >= 32 && !secret.includes("\0")) return secret;
  throw await lostSecret(dataDir, "is empty or damaged");
}

function notWhole(dataDir: string, damage: string, advice: string[]): StartError {
  const fault = `The data folder ${dataDir} is not whole: ${damage}. Nothing in it has been changed.`;
  return new StartError([fault, ...advice].join("\n"));
}

/** Going back to the backup's school would lose all the work since, though the database is sound. */
async function lostSecret(dataDir: string, fault: string): Promise<StartError> {
  const { which, restore } = await restoring(dataDir);
  return notWhole(dataDir, `auth-secret ${fault}`, [
    `To get the secret back, restore ${which} into a new folder:`,
    `  ${restore}`,
    `Then copy auth-secret from there into ${dataDir}, and start as before. No work is lost.`,
    NEW_SECRET,
  ]);
}

export async function howToRestore(dataDir: string): Promise<string> {
  const { which, restore, start } = await restoring(dataDir);
  return [
    `Keep this folder, and restore ${which} into a new one:`,
    `  ${restore}`,
    `  ${start}`,
    "To begin an empty school instead, set DATA_DIR to a new folder.",
  ].join("\n");
}

async function restoring(dataDir: string): Promise<Record<"which" | "restore" | "start", string>> {
  const [latest] = await keptBackups(dataDir, new Date());
  // By its path, since a clone or a project's own install puts no `fourteen` on the PATH.
  const command = `DATA_DIR="${dataDir}-restored" node "${process.argv[1]}"`;
  return {
    which: latest ? "its latest backup" : "a backup",
    restore: `${command} restore ${latest ? `"${latest.file}"` : "FILE"}`,
    start: `${command} start`,
  };
}

function unreadable(error: unknown): never {
  throw unusableDataDir(error);
}
