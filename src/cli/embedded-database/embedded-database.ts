import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { howToRestore } from "@/cli/data-folder/data-folder-check";
import { fullDisk, unusableDataDir } from "@/cli/data-folder/run-folder";
import { errorMessage, StartError } from "@/cli/start-error";
import { SECOND } from "@/server/platform/clock";
import { diskSpaceAt } from "@/server/platform/monitoring/disk-space";
import { pause } from "@/server/platform/pause";
import type { RunningDatabase } from "./pglite-server";

export interface ThreadData {
  dataDir: string;
  socketFolder: string;
  /** Where the database was before it crashed, and where its clients will look for it. */
  formerUrl?: string;
}

export type ThreadReport = { url: string } | { cause: string };

interface Thread extends RunningDatabase {
  /** Resolves with the cause, however the thread ends. */
  ended: Promise<string>;
}

const WORKER_FILE = new URL("embedded-database.worker.mjs", import.meta.url);
const REOPEN_AFTER = SECOND;
const NO_SPACE = /no space left|quota exceeded|ENOSPC/i;

/**
 * Runs PGlite in a thread of this process, so that it can't outlive the server, and leaves its
 * address in run/database-url for other commands. The caller must hold the data folder's lock.
 */
export async function startEmbeddedDatabase(
  dataDir: string,
  runFolder: string,
  workerFile: URL = WORKER_FILE,
): Promise<RunningDatabase> {
  const data: ThreadData = { dataDir, socketFolder: runFolder };
  let thread = await startThread(workerFile, data).catch(async (error: unknown) => {
    throw await cannotOpen(dataDir, error);
  });
  const { url } = thread;
  const addressFile = join(runFolder, "database-url");
  const stopping = new AbortController();
  const { signal } = stopping;

  /** Waits out a full disk. Any other failure to reopen ends the process. */
  async function reopen(): Promise<void> {
    while (await pause(REOPEN_AFTER, signal)) {
      if ((await diskSpaceAt(dataDir)).state === "full") continue;
      try {
        thread = await startThread(workerFile, { ...data, formerUrl: url });
        console.error("The embedded database is open again.");
        return;
      } catch (error) {
        if (!(await isForLackOfSpace(dataDir, error))) throw await cannotOpen(dataDir, error);
      }
    }
  }

  async function reopenAfterCrashes(): Promise<void> {
    while (!signal.aborted) {
      const cause = await thread.ended;
      if (signal.aborted) return;
      console.error(`The embedded database stopped (${cause}). It will reopen as soon as it can.`);
      await reopen();
    }
    await thread.stop();
  }

  // Next swallows uncaught errors, and a server without its database is better restarted.
  const watching = reopenAfterCrashes().catch((error: unknown) => {
    console.error(errorMessage(error));
    process.exit(1);
  });

  async function stop(): Promise<void> {
    stopping.abort();
    await rm(addressFile, { force: true });
    await Promise.all([thread.stop(), watching]);
  }

  await writeFile(addressFile, url, { mode: 0o600 }).catch(async (error: unknown) => {
    await stop();
    throw unusableDataDir(error);
  });
  return { url, stop };
}

function startThread(workerFile: URL, workerData: ThreadData): Promise<Thread> {
  const worker = new Worker(workerFile, { workerData });
  let cause = "its thread ended";
  worker.on("error", (error) => (cause = errorMessage(error)));
  const ended = new Promise<string>((resolve) => worker.on("exit", () => resolve(cause)));

  async function stop(): Promise<void> {
    worker.postMessage("stop");
    await ended;
  }

  return new Promise((resolve, reject) => {
    worker.on("message", (report: ThreadReport) => {
      if ("url" in report) resolve({ url: report.url, ended, stop });
      else cause = report.cause;
    });
    void ended.then(() => reject(new Error(cause)));
  });
}

async function isForLackOfSpace(dataDir: string, error: unknown): Promise<boolean> {
  return NO_SPACE.test(errorMessage(error)) || (await diskSpaceAt(dataDir)).state === "full";
}

async function cannotOpen(dataDir: string, error: unknown): Promise<StartError> {
  if (await isForLackOfSpace(dataDir, error)) return fullDisk();
  return new StartError(
    `Can't open the embedded database in ${dataDir} (${errorMessage(error)}).\n` +
      (await howToRestore(dataDir)),
  );
}
