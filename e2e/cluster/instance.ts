import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "@/cli/testing/free-port";
import { startServer, type ServerProcess } from "../support/server-process";

export interface Instance {
  url: string;
  port: number;
  dataDir: string;
  /** Undefined while it is stopped. */
  pid(): number | undefined;
  /** All that it has printed, across restarts. */
  log(): string;
  /** Starts it again, on the same port. */
  start(): Promise<void>;
  /** `kill -9`. */
  kill(): Promise<void>;
  /** Sends SIGTERM, and gives the exit code. */
  stop(): Promise<number | null>;
  /** Kills it, and deletes its folder. */
  remove(): Promise<void>;
}

/** The production build, run by `fourteen start` on a free port with a data folder of its own. */
export async function startInstance(
  settings: Record<string, string | undefined>,
  flags: string[] = [],
  parentFolder: string = tmpdir(),
): Promise<Instance> {
  const port = await freePort();
  const dataDir = await mkdtemp(join(parentFolder, "fourteen-instance-"));
  const environment = { HOST: "127.0.0.1", PORT: String(port), DATA_DIR: dataDir, ...settings };
  let server: ServerProcess | undefined;
  let log = "";

  async function start(): Promise<void> {
    server = await startServer(environment, (text) => (log += text), flags);
  }

  async function end(signal: NodeJS.Signals): Promise<number | null> {
    const code = await server?.end(signal);
    server = undefined;
    return code ?? null;
  }

  async function remove(): Promise<void> {
    await end("SIGKILL");
    await rm(dataDir, { recursive: true });
  }

  await start().catch(async (error: unknown) => {
    await remove();
    throw error;
  });

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    dataDir,
    pid: () => server?.pid,
    log: () => log,
    start,
    kill: async () => void (await end("SIGKILL")),
    stop: () => end("SIGTERM"),
    remove,
  };
}
