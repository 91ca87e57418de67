import { open, readdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorCode } from "@/cli/start-error";

/** Windows has no way to flush a folder. */
export const CAN_FLUSH_FOLDERS = process.platform !== "win32";

/** A new name is on the disk only once its folder has been flushed. */
export async function flushFolder(folder: string): Promise<void> {
  if (!CAN_FLUSH_FOLDERS) return;
  await flush(folder, "r").catch((error: unknown) => {
    // As PostgreSQL does, pass over a drive that has no such flush, and a folder that we may not list.
    if (!["EINVAL", "EBADF", "EACCES"].includes(errorCode(error) ?? "")) throw error;
  });
}

export async function flushTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  await Promise.all(files.map(({ name }) => flush(join(folder, name), "r+")));
  for (const entry of entries) {
    if (entry.isDirectory()) await flushTree(join(folder, entry.name));
  }
  await flushFolder(folder);
}

/** After a power cut the file holds either its old text or the new. */
export async function replaceFile(file: string, text: string): Promise<void> {
  const draft = `${file}.new`;
  await writeFile(draft, text, { mode: 0o600, flush: true });
  await rename(draft, file);
  await flushFolder(dirname(file));
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
