import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, realpath, rm } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { join } from "node:path";
import { errorCode, StartError } from "@/cli/start-error";
import { unusableDataDir } from "./run-folder";

export interface DataLock {
  release(): Promise<void>;
}

export class AlreadyRunning extends StartError {}

const CLAIM = ".lock";

/**
 * Keeps a second process out of a data folder. The lock is a listening socket, which the system
 * closes however its process ends, so there is no process id to trust and no timeout to wait for.
 */
export async function lockDataFolder(dataDir: string, runFolder: string): Promise<DataLock> {
  const claim = await (process.platform === "win32" ? claimPipe : claimSocket)(runFolder);
  if (!claim) {
    throw new AlreadyRunning(
      `Fourteen is already running on the data folder ${dataDir}. ` +
        "Stop that one first, or set DATA_DIR to another folder.",
    );
  }
  return { release: () => close(claim) };
}

/**
 * Each process listens first and looks for others second, so two can never both miss each other.
 */
async function claimSocket(runFolder: string): Promise<Server | null> {
  const ownName = randomBytes(6).toString("hex") + CLAIM;
  const claim = await listen(join(runFolder, ownName)).catch((error: unknown) => {
    throw unusableDataDir(error);
  });

  for (const name of await readdir(runFolder)) {
    if (name === ownName || !name.endsWith(CLAIM)) continue;
    if (await isHeld(join(runFolder, name))) {
      await close(claim);
      return null;
    }
    await rm(join(runFolder, name), { force: true });
  }
  return claim;
}

/** Windows lets one process at a time listen on a named pipe. */
async function claimPipe(runFolder: string): Promise<Server | null> {
  const name = createHash("sha256")
    .update(await realpath(runFolder))
    .digest("hex");
  try {
    return await listen(`\\\\.\\pipe\\fourteen-${name}`);
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") return null;
    throw error;
  }
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return errorCode(error) !== "ECONNREFUSED" && errorCode(error) !== "ENOENT";
  } finally {
    socket.destroy();
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, "listening");
  return server;
}

async function close(server: Server): Promise<void> {
  await once(server.close(), "close");
}
