import { chmod, mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { errorCode, errorMessage, StartError } from "@/cli/start-error";

export interface RunFolder {
  path: string;
  release(): Promise<void>;
}

// A socket's whole path may have 103 bytes on macOS, and the names in this folder take up to 20.
const MAX_PATH_BYTES = 80;

/** The private folder for a running server's sockets, by a path that is short enough for them. */
export async function openRunFolder(dataDir: string): Promise<RunFolder> {
  const path = await makePrivateFolder(join(dataDir, "run"));
  if (process.platform === "win32" || Buffer.byteLength(path) <= MAX_PATH_BYTES) {
    return { path, release: () => Promise.resolve() };
  }

  const linkFolder = await mkdtemp("/tmp/fourteen-");
  const link = join(linkFolder, "run");
  await symlink(path, link);
  return { path: link, release: () => rm(linkFolder, { recursive: true, force: true }) };
}

async function makePrivateFolder(path: string): Promise<string> {
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    await chmod(path, 0o700);
    return path;
  } catch (error) {
    throw unusableDataDir(error);
  }
}

export function unusableDataDir(error: unknown): StartError {
  if (errorCode(error) === "ENOSPC") return fullDisk();
  return new StartError(
    `Can't use the data folder (${errorMessage(error)}). Set DATA_DIR to a folder that you can write to.`,
  );
}

export function fullDisk(): StartError {
  return new StartError(
    "The disk that holds the data folder is full. Free 100 MB or more on it, and try again. Delete nothing in the folder's database/.",
  );
}
