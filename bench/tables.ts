// Real games through HTTP and streams, against one instance of the production build on loopback.
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { nanoid } from "nanoid";
import { startInstance } from "../e2e/cluster/instance";
import { signInAsGuest } from "../e2e/cluster/person";
import { startPostgres } from "../e2e/cluster/postgres";
import { interruption } from "./interruption";
import { bareMutationCost } from "./tables/bare-app";
import { gatherCrowd } from "./tables/crowd";

const { values } = parseArgs({
  options: {
    tables: { type: "string", default: "250" },
    rate: { type: "string", default: "100" },
    seconds: { type: "string", default: "40" },
    "skip-bare": { type: "boolean", default: false },
  },
});
const pace = { perSecond: Number(values.rate), seconds: Number(values.seconds) };

/** So few that nearly all of the server's work is moves, and almost none is keeping streams open. */
const FEW_TABLES = 25;
const METRICS_TOKEN = nanoid(32);

const interrupted = interruption();
const postgres = await startPostgres();
try {
  const instance = await startInstance({
    DATABASE_URL: postgres.url,
    TRUSTED_PROXIES: "1",
    METRICS_TOKEN,
  });
  try {
    await Promise.race([interrupted, measure(instance.url, postgres.url)]);
  } finally {
    await instance.remove();
  }
} finally {
  await postgres.remove();
}

async function measure(url: string, databaseUrl: string): Promise<void> {
  const bare = values["skip-bare"] ? null : await bareMutationCost(databaseUrl, pace);
  if (bare) console.log(`A bare mutation with one insert: ${bare.toFixed(2)} ms of CPU`);
  await makeMonthsCard(url);
  const crowd = gatherCrowd(url);
  const rounds = [
    { tables: FEW_TABLES, mostOpeningMoves: 400 },
    { tables: Number(values.tables), mostOpeningMoves: 70 },
  ];
  for (const { tables, mostOpeningMoves } of rounds) {
    await crowd.growTo(tables, mostOpeningMoves);
    const before = await readMetrics(url);
    const ownBefore = process.cpuUsage();
    const { moves, views, delays, problems } = await crowd.play(pace);
    const { user, system } = process.cpuUsage(ownBefore);
    const after = await readMetrics(url);
    const cpuSeconds = after("process_cpu_seconds_total") - before("process_cpu_seconds_total");
    const cpu = (cpuSeconds * 1000) / moves;
    const against = bare ? `, ${(cpu / bare).toFixed(2)} times the bare mutation` : "";
    const memory = Math.max(
      ...[before, after].map((read) => read("process_resident_memory_bytes")),
    );
    delays.sort((a, b) => a - b);
    const [p50, p95, p99] = [0.5, 0.95, 0.99].map((share) =>
      delays[Math.floor(delays.length * share)]?.toFixed(0),
    );
    console.log(
      [
        `${tables} tables, ${after("fourteen_open_streams")} streams`,
        `${moves} moves in ${pace.seconds} s, and ${(views / moves).toFixed(2)} views sent for each`,
        `CPU for a move: ${cpu.toFixed(2)} ms${against}`,
        `The players' own CPU for a move: ${((user + system) / 1000 / moves).toFixed(2)} ms`,
        `Move to other screens: median ${p50} ms, p95 ${p95} ms, p99 ${p99} ms`,
        `Resident memory: ${(memory / 1e6).toFixed(0)} MB`,
        `Problems: ${problems.length} ${[...new Set(problems)].join(" ")}`,
      ].join("\n  "),
    );
    if (problems.length > 0) process.exitCode = 1;
  }
  await crowd.leave();
}

/** A new school would otherwise make it, once, in the middle of a measurement. */
async function makeMonthsCard(url: string): Promise<void> {
  const { api } = await signInAsGuest({ url, name: "Sample Visitor" });
  const month = new Date().toISOString().slice(0, 7);
  while (!(await api.cards.askForMonth.mutate({ month })).isReady) await delay(1000);
}

async function readMetrics(url: string): Promise<(name: string) => number> {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await (await fetch(`${url}/api/metrics`, { headers })).text();
  return (name) => Number(new RegExp(`^${name} (.+)$`, "m").exec(text)?.[1]);
}
