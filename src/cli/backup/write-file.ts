import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { flushFolder } from "@/cli/data-folder/flush";
import { errorCode, errorMessage, StartError } from "@/cli/start-error";

const PRIVATE = 0o600;

export function requireFreeName(file: string): void {
  if (existsSync(file)) throw nameTaken(file);
}

/** The file appears whole or not at all, only its owner can read it, and it replaces nothing. */
export async function writeBackupFile(
  file: string,
  text: AsyncIterable<string>,
  signal?: AbortSignal,
): Promise<void> {
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  const handle = await open(draft, "wx", PRIVATE).catch((error: unknown) => {
    throw new StartError(`Can't write ${file}: ${whyUnwritable(error)}.`);
  });
  try {
    await pipeline(text, createGzip(), handle.createWriteStream({ flush: true }), { signal });
    // Claiming the name and renaming over it works on a USB stick, which has no hard links.
    await writeFile(file, "", { flag: "wx", mode: PRIVATE });
    await rename(draft, file);
    await flushFolder(dirname(file));
  } catch (error) {
    await rm(draft, { force: true });
    if (error instanceof StartError) throw error;
    if (errorCode(error) === "EEXIST") throw nameTaken(file);
    throw new StartError(`The backup stopped, and left no file: ${errorMessage(error)}`);
  }
}

function nameTaken(file: string): StartError {
  return new StartError(`${file} already exists. A backup replaces nothing, so give a new name.`);
}

function whyUnwritable(error: unknown): string {
  return errorCode(error) === "ENOENT" ? "its folder doesn't exist" : errorMessage(error);
}
