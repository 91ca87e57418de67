import { join } from "node:path";
import { withClient, type Migration } from "@/cli/migrations/migrate";
import { withSoleDatabaseUrl } from "@/cli/server/database-url";
import type { LaunchSettings } from "@/cli/server/launch-settings";
import { filesToRestore, restoreFiles, SECRET_FILE } from "./data-folder";
import { describeTotals } from "./format";
import { openBackupFile } from "./read-file";
import { migrationsOf, rebuild } from "./rebuild";

export type RestoreOptions = { migrations: Migration[]; newSecret: boolean };

/** Restores a backup into an empty database, and gives the message to print. */
export async function restore(
  path: string,
  settings: LaunchSettings,
  { migrations: all, newSecret }: RestoreOptions,
): Promise<string> {
  const file = await openBackupFile(path);
  try {
    const { header } = file;
    const before = migrationsOf(header, all);
    const files = await filesToRestore(header, settings, newSecret);
    const beforeCommit = (): Promise<void> => restoreFiles(files, settings.dataDir);
    const totals = await withSoleDatabaseUrl(settings, (url) =>
      withClient(url, (client) =>
        rebuild(client, { file, migrations: { before, all }, beforeCommit }),
      ),
    );

    const notes = [
      `Restored ${describeTotals(totals)}, as they were at ${header.madeAt}.`,
      all.length > before.length && "The school has been brought up to this version.",
      files[SECRET_FILE] &&
        `The sign-in secret is in ${join(settings.dataDir, SECRET_FILE)}. Start with this DATA_DIR, or set AUTH_SECRET to that text.`,
      !header.secretHash &&
        "The backup was made without the sign-in secret. Set AUTH_SECRET to the school's own before you start.",
    ];
    return notes.filter(Boolean).join("\n");
  } finally {
    await file.close();
  }
}
