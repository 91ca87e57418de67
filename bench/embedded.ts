// Plays games on the embedded database, and reports what they leave on disk and how long a move
// waits. Needs a build.
//   npm run bench:embedded -- --games 30 --tables 4
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { withClient } from "@/cli/migrations/migrate";
import { startInstance } from "../e2e/cluster/instance";
import { signUpAsTeacher } from "../e2e/cluster/person";
import { openHostedTable, playAt, type Player } from "../e2e/cluster/player";
import { until } from "../e2e/cluster/until";

const { values: options } = parseArgs({
  options: { games: { type: "string", default: "30" }, tables: { type: "string", default: "4" } },
});

const instance = await startInstance({});
const finished = new Set<string>();
const waits: number[] = [];
const problems: unknown[] = [];

try {
  const before = await tableBytes();
  const players: Player[] = [];
  for (let at = 0; at < Number(options.tables); at++) players.push(await seatPlayer(at));
  while (finished.size < Number(options.games) && problems.length === 0) {
    const count = finished.size;
    await until("another game ends", () => finished.size > count);
  }
  await Promise.all(players.map((player) => player.leave()));
  if (problems.length > 0) throw problems[0];

  waits.sort((a, b) => a - b);
  const waitAt = (share: number): number =>
    Math.round(waits[Math.floor((waits.length - 1) * share)]!);
  console.table({
    games: finished.size,
    "tables' growth, kB a game": Math.round(((await tableBytes()) - before) / finished.size / 1000),
    "log files, MB": Math.round((await logBytes()) / 1_000_000),
    "a move's answer, median ms": waitAt(0.5),
    "a move's answer, 99th percentile ms": waitAt(0.99),
    "a move's answer, worst ms": waitAt(1),
  });
} finally {
  await instance.remove();
}

/** One person and three bots, none of whom stops to think. */
async function seatPlayer(number: number): Promise<Player> {
  const email = `player${number}@example.org`;
  const person = await signUpAsTeacher({ url: instance.url, name: "Sample Player", email });
  let sentAt = 0;
  return playAt(person, await openHostedTable([person]), {
    onView: ({ game }) => game?.view.result && finished.add(game.id),
    onSend: () => (sentAt = performance.now()),
    onAnswer: () => waits.push(performance.now() - sentAt),
    onProblem: (error) => problems.push(error),
  });
}

async function tableBytes(): Promise<number> {
  const url = await readFile(join(instance.dataDir, "run/database-url"), "utf8");
  const { rows } = await withClient(url, (client) =>
    client.query("SELECT pg_database_size(current_database()) AS bytes"),
  );
  return Number(rows[0].bytes);
}

async function logBytes(): Promise<number> {
  const folder = join(instance.dataDir, "database/pg_wal");
  const files = await Promise.all((await readdir(folder)).map((name) => stat(join(folder, name))));
  return files.reduce((sum, { size }) => sum + size, 0);
}
