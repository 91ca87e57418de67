import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { createTRPCClient, httpLink } from "@trpc/client";
import { nanoid } from "nanoid";
import { freePort } from "@/cli/testing/free-port";
import type { BareRouter } from "./bare-route";
import { atRate, type Pace } from "./pace";

const ROOT = join(import.meta.dirname, "../..");
const FOLDER = join(ROOT, ".next-bare");
const NEXT = join(ROOT, "node_modules/next/dist/bin/next");
const WARM_UP_CALLS = 5000;

/** Milliseconds of its server's CPU for one bare mutation, in a Next app that holds nothing else. */
export async function bareMutationCost(databaseUrl: string, pace: Pace): Promise<number> {
  const env = { ...process.env, DATABASE_URL: databaseUrl, NEXT_TELEMETRY_DISABLED: "1" };
  await writeApp();
  await promisify(execFile)(process.execPath, [NEXT, "build"], { cwd: FOLDER, env });

  const port = String(await freePort());
  const server = spawn(process.execPath, [NEXT, "start", "-H", "127.0.0.1", "-p", port], {
    cwd: FOLDER,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => server.kill("SIGKILL"));
  try {
    await once(server.stdout, "data");
    await delay(1000);
    const api = createTRPCClient<BareRouter>({
      links: [httpLink({ url: `http://127.0.0.1:${port}/api/trpc` })],
    });
    const insert = (): Promise<unknown> => api.insert.mutate({ key: nanoid() });
    for (let call = 0; call < WARM_UP_CALLS; call++) await insert();

    const before = await api.cpuSeconds.mutate();
    const calls: Promise<boolean>[] = [];
    await atRate(pace, () =>
      calls.push(
        insert().then(
          () => true,
          () => false,
        ),
      ),
    );
    if ((await Promise.all(calls)).includes(false)) throw new Error("A bare mutation failed.");
    return (((await api.cpuSeconds.mutate()) - before) * 1000) / calls.length;
  } finally {
    server.kill("SIGKILL");
  }
}

async function writeApp(): Promise<void> {
  const route = join(FOLDER, "app/api/trpc/[trpc]");
  await mkdir(route, { recursive: true });
  await writeFile(
    join(route, "route.js"),
    'export { POST } from "../../../../../bench/tables/bare-route";\n',
  );
  // Without one of its own, it would run Fourteen's.
  await writeFile(join(FOLDER, "instrumentation.js"), "export function register() {}\n");
  await writeFile(
    join(FOLDER, "next.config.mjs"),
    `export default ${JSON.stringify({ turbopack: { root: ROOT } })};\n`,
  );
}
