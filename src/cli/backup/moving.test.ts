import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { PGlite } from "@electric-sql/pglite";
import { expect, it, onTestFinished } from "vitest";
import { lockDataFolder } from "@/cli/data-folder/data-lock";
import { openRunFolder } from "@/cli/data-folder/run-folder";
import { servePglite } from "@/cli/embedded-database/pglite-server";
import { withClient } from "@/cli/migrations/migrate";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { createTestDatabase, query } from "@/server/testing/database";
import { backup } from "./backup";
import { restore } from "./restore";
import { contentsOf, MIGRATIONS, newHome, ROOT, SAMPLES } from "./testing/contents";

const SAMPLE = join(SAMPLES, readdirSync(SAMPLES).at(-1));
const OPTIONS = { migrations: MIGRATIONS, newSecret: false };

function fourteen(args, { dataDir, databaseUrl }) {
  const env = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
  return promisify(execFile)(process.execPath, [join(ROOT, "bin/fourteen.mjs"), ...args], { env });
}

/** Holds the folder and serves an embedded database, as a running school does. */
async function run({ dataDir }) {
  const runFolder = await openRunFolder(dataDir);
  const lock = await lockDataFolder(dataDir, runFolder.path);
  const server = await servePglite(await PGlite.create(), runFolder.path);
  await mkdir(join(dataDir, "database"));
  await writeFile(join(runFolder.path, "database-url"), server.url);
  onTestFinished(async () => {
    await server.stop();
    await lock.release();
    await runFolder.release();
  });
  return server.url;
}

/** An empty database. On a PostgreSQL server, its user owns it and has no other powers. */
async function ownDatabase() {
  const database = await createTestDatabase([]);
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    onTestFinished(database.stop);
    return database.url;
  }
  const url = new URL(database.url);
  url.username = `fourteen_test_${randomUUID().slice(0, 8)}`;
  url.password = randomUUID();
  onTestFinished(async () => {
    await database.stop();
    await query(serverUrl, `DROP ROLE IF EXISTS ${url.username}`);
  });
  await query(
    serverUrl,
    `CREATE ROLE ${url.username} LOGIN PASSWORD '${url.password}';
     ALTER DATABASE ${url.pathname.slice(1)} OWNER TO ${url.username}`,
  );
  return url.href;
}

/** Adds two rows in each transaction, for as long as `work` takes. Gives how many it added. */
function writingDuring(url, work) {
  return withClient(url, async (client) => {
    let isDone = false;
    let added = 0;
    const working = work().finally(() => (isDone = true));
    while (!isDone) {
      await client.query("BEGIN");
      for (const key of [`pair ${added++}`, `pair ${added++}`]) {
        await client.query(`INSERT INTO "RateLimit" (key, points) VALUES ($1, 1)`, [key]);
      }
      await client.query("COMMIT");
    }
    await working;
    return added;
  });
}

it("moves a running school from the embedded database to an ordinary user's PostgreSQL", async () => {
  const folder = await temporaryFolder();
  const [moving, moved] = [join(folder, "moving.backup"), join(folder, "moved.backup")];
  const embedded = await newHome();
  const url = await run(embedded);
  await restore(SAMPLE, { ...embedded, databaseUrl: url }, OPTIONS);

  await expect(restore(SAMPLE, embedded, OPTIONS)).rejects.toThrow(/already running/);
  const added = await writingDuring(url, () => backup(moving, embedded));
  expect(await query(url, `SELECT FROM "RateLimit" WHERE key LIKE 'pair %'`)).toHaveLength(added);

  const server = await newHome({ DATABASE_URL: await ownDatabase() });
  expect((await fourteen(["restore", moving], server)).stdout).toMatch(/^Restored [\d,]+ rows/);
  await fourteen(["backup", moved], server);

  const [sample, sent, arrived] = await Promise.all([SAMPLE, moving, moved].map(contentsOf));
  const pairs = sent.tables.flatMap(({ rows }) => rows).filter(([key]) => /^pair \d/.test(key));
  expect(pairs.length % 2).toBe(0);
  expect(arrived.tables).toEqual(sent.tables);
  expect(arrived.sequences).toEqual(sent.sequences);
  expect(arrived.jobs).toHaveLength(sample.jobs.length);
  expect(arrived.header.files).toEqual(sample.header.files);
  await expect(query(server.databaseUrl, `DELETE FROM "Commission"`)).rejects.toThrow(
    "append-only",
  );
});
