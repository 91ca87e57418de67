import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "@/cli/testing/free-port";

/** `fast` disconnects each client cleanly. `immediate` is a crash, and the next start recovers from it. */
export type Shutdown = "fast" | "immediate";

export interface Postgres {
  url: string;
  start(): Promise<void>;
  stop(mode?: Shutdown): Promise<void>;
  /** Stops it, and deletes its files. */
  remove(): Promise<void>;
}

const run = promisify(execFile);
const DEBIAN_FOLDER = "/usr/lib/postgresql";

// PostgreSQL refuses to run as root.
const IS_ROOT = process.getuid?.() === 0;

/** The folder that holds PostgreSQL's server programs, if they are installed. */
export function findPostgresPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const newestFirst = versions.toSorted((a, b) => Number(b) - Number(a));
  return [
    ...newestFirst.map((version) => join(DEBIAN_FOLDER, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ].find((folder) => existsSync(join(folder, "initdb")));
}

/** A throwaway server on loopback. `settings` are PostgreSQL's own, such as `{ fsync: "off" }`. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<Postgres> {
  const programs = findPostgresPrograms();
  if (!programs) throw new Error("This needs PostgreSQL's initdb and pg_ctl. Install PostgreSQL.");
  const folder = await mkdtemp(join(tmpdir(), "fourteen-postgres-"));
  const port = await freePort();
  const options = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`);
  let isRunning = false;

  async function runProgram(name: string, ...flags: string[]): Promise<void> {
    const command = [join(programs!, name), "--pgdata=data", ...flags];
    if (IS_ROOT) command.unshift("runuser", "-u", "postgres", "--");
    await run(command[0]!, command.slice(1), { cwd: folder });
  }

  async function start(): Promise<void> {
    const flags = [`-h 127.0.0.1 -p ${port} -k ${folder}`, ...options].join(" ");
    await runProgram("pg_ctl", "start", "--log=log", "--wait", `--options=${flags}`);
    isRunning = true;
  }

  async function stop(mode: Shutdown = "fast"): Promise<void> {
    if (isRunning) await runProgram("pg_ctl", "stop", `--mode=${mode}`);
    isRunning = false;
  }

  if (IS_ROOT) await run("chown", ["postgres", folder]);
  const plain = ["--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
  await runProgram("initdb", "--username=postgres", ...plain);
  await start();

  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      await stop("immediate");
      await rm(folder, { recursive: true });
    },
  };
}
