import { execFile } from "node:child_process";
import { mkdtemp, open, rm, rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { errorCode } from "@/cli/start-error";

export interface SmallDisk {
  folder: string;
  /** Takes all the space that is left. */
  fill(): Promise<void>;
  free(): Promise<void>;
  remove(): Promise<void>;
}

const run = promisify(execFile);

/** A real file system of that size, or undefined where this user may not mount one. */
export async function mountSmallDisk(megabytes: number): Promise<SmallDisk | undefined> {
  const folder = await mkdtemp(join(tmpdir(), "fourteen-disk-"));
  const filler = join(folder, "filler");
  try {
    await run("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", folder]);
  } catch {
    await rmdir(folder);
    return undefined;
  }

  return {
    folder,
    async fill() {
      const file = await open(filler, "a");
      const block = Buffer.alloc(1024 * 1024);
      try {
        for (let count = 0; count <= megabytes; count++) await file.write(block);
      } catch (error) {
        if (errorCode(error) !== "ENOSPC") throw error;
      } finally {
        await file.close();
      }
    },
    free: () => rm(filler, { force: true }),
    async remove() {
      await run("umount", ["--lazy", folder]);
      await rmdir(folder);
    },
  };
}
