import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorCode } from "@/cli/start-error";
import { readSecret } from "./data-folder-check";
import { flushFolder } from "./flush";
import { unusableDataDir } from "./run-folder";

/** The secret behind sign-in cookies and codes. It is made once, so that they outlast a restart. */
export async function keptAuthSecret(dataDir: string): Promise<string> {
  const file = join(dataDir, "auth-secret");
  try {
    if (!existsSync(file)) await createSecret(file);
  } catch (error) {
    throw unusableDataDir(error);
  }
  return readSecret(dataDir);
}

/** Linking a finished draft never replaces a file, so instances that start together agree. */
async function createSecret(file: string): Promise<void> {
  const draft = `${file}.${randomBytes(6).toString("hex")}`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
  try {
    await link(draft, file);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  } finally {
    await rm(draft);
  }
  await flushFolder(dirname(file));
}
