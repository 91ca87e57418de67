import { withClient } from "@/cli/migrations/migrate";
import { withDatabaseUrl } from "@/cli/server/database-url";
import type { LaunchSettings } from "@/cli/server/launch-settings";
import { readFolderContents, SECRET_FILE, type FolderContents } from "./data-folder";
import { dump } from "./dump";
import { describeTotals } from "./format";
import { requireFreeName, writeBackupFile } from "./write-file";

/** Writes the school to a new file, running or not, and gives the message to print. */
export async function backup(
  file: string,
  settings: LaunchSettings,
  signal?: AbortSignal,
): Promise<string> {
  requireFreeName(file);
  const folderContents = await readFolderContents(settings);
  const totals = { rows: 0, jobs: 0 };
  await withDatabaseUrl(settings, (url) =>
    withClient(url, (client) =>
      writeBackupFile(file, dump(client, folderContents, totals), signal),
    ),
  );
  return `Backed up ${describeTotals(totals)} to ${file}.\n${aboutSecret(folderContents)}`;
}

function aboutSecret({ secretHash, files }: FolderContents): string {
  if (files[SECRET_FILE])
    return "It holds personal data and the sign-in secret, so keep it private.";
  const secret = secretHash
    ? "Keep AUTH_SECRET too: a restore needs it."
    : "The sign-in secret is NOT in it: set AUTH_SECRET or DATA_DIR as the server has them, and back up again.";
  return `It holds personal data, so keep it private. ${secret}`;
}
