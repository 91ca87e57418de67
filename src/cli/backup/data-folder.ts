import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readSecret } from "@/cli/data-folder/data-folder-check";
import { flushFolder } from "@/cli/data-folder/flush";
import type { LaunchSettings } from "@/cli/server/launch-settings";
import { StartError } from "@/cli/start-error";
import type { Header } from "./format";

/** What a school keeps outside its database. */
export type FolderContents = Pick<Header, "secretHash" | "files">;

type FolderSettings = Pick<LaunchSettings, "dataDir" | "authSecret">;

export const SECRET_FILE = "auth-secret";
// It marks a school that may hold pretend purchases, which must never meet Stripe's real keys.
const DEMO_FILE = "demo-billing.json";

/** A secret that Fourteen made goes into the backup. One that the operator set stays out of it. */
export async function readFolderContents({
  dataDir,
  authSecret,
}: FolderSettings): Promise<FolderContents> {
  const keptSecret = authSecret ? undefined : await secretIn(dataDir);
  const secret = authSecret ?? keptSecret;
  return {
    secretHash: secret ? hashOf(secret) : null,
    files: { [SECRET_FILE]: keptSecret, [DEMO_FILE]: await textIn(dataDir, DEMO_FILE) },
  };
}

/**
 * The files to add to the data folder. Refuses settings under which the school's sign-ins would
 * break.
 */
export async function filesToRestore(
  { secretHash, files }: FolderContents,
  { dataDir, authSecret }: FolderSettings,
  newSecret: boolean,
): Promise<FolderContents["files"]> {
  const secretHere = authSecret ?? (await secretIn(dataDir));
  const secret = secretHere ?? files[SECRET_FILE];
  if (!newSecret && secretHash && (!secret || hashOf(secret) !== secretHash)) {
    throw new StartError(
      `${wayToKeepSecret(files, { dataDir, authSecret })}\n` +
        "Or add --new-secret, which signs everyone out and voids mailed links, invitations and authenticator apps.",
    );
  }
  return {
    [SECRET_FILE]: secretHere || newSecret ? undefined : files[SECRET_FILE],
    [DEMO_FILE]: existsSync(join(dataDir, DEMO_FILE)) ? undefined : files[DEMO_FILE],
  };
}

export async function restoreFiles(files: FolderContents["files"], dataDir: string): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    if (text === undefined) continue;
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await writeFile(join(dataDir, name), text, { flag: "wx", mode: 0o600, flush: true });
    await flushFolder(dataDir);
  }
}

function wayToKeepSecret(
  files: FolderContents["files"],
  { dataDir, authSecret }: FolderSettings,
): string {
  if (!files[SECRET_FILE]) {
    return "This school ran with an AUTH_SECRET that isn't set here, and isn't in the backup. Set AUTH_SECRET to it.";
  }
  const file = join(dataDir, SECRET_FILE);
  return authSecret
    ? `AUTH_SECRET is not this school's secret. Restore with it unset, and then set it to the text of ${file}.`
    : `${file} is another school's secret. Set DATA_DIR to a new folder.`;
}

async function secretIn(dataDir: string): Promise<string | undefined> {
  return existsSync(join(dataDir, SECRET_FILE)) ? readSecret(dataDir) : undefined;
}

async function textIn(dataDir: string, name: string): Promise<string | undefined> {
  const file = join(dataDir, name);
  return existsSync(file) ? (await readFile(file, "utf8")).trim() : undefined;
}

function hashOf(secret: string): string {
  return createHash("sha256").update(`fourteen-backup:${secret}`).digest("hex");
}
