import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import type { PGlite } from "@electric-sql/pglite";
import { flushFolder, flushTree } from "@/cli/data-folder/flush";
import { databaseFolderOf, listFiles } from "./database-files";
import type { ThreadData, ThreadReport } from "./embedded-database";
import { openOnDisk } from "./pglite-disk";
import { servePglite } from "./pglite-server";
import { doChores, keepUp } from "./upkeep";

const { dataDir, socketFolder, formerUrl } = workerData as ThreadData;
const databaseFolder = databaseFolderOf(dataDir);

function report(message: ThreadReport): void {
  parentPort?.postMessage(message);
}

function crash(cause: string): void {
  report({ cause });
  // This ends only the thread, at once, and closes its files and sockets.
  process.exit(1);
}

/** Works in a draft folder, so that an interrupted first start leaves no half-made database. */
async function createDatabase(): Promise<void> {
  const draft = `${databaseFolder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await (await openOnDisk(draft, crash)).close();
  await flushTree(draft);
  await rename(draft, databaseFolder);
  await flushFolder(dirname(dataDir));
  await listFiles(dataDir);
}

/** After a crash, only the catalog knows which files there should be. */
async function requireTablesFiles(db: PGlite): Promise<void> {
  const { rows } = await db.query<{ file: string }>(`
    SELECT pg_relation_filepath(oid) AS file FROM pg_class
    WHERE relkind IN ('r', 'i', 't', 'S') AND relpersistence = 'p'`);
  const missing = rows.find(({ file }) => !existsSync(join(databaseFolder, file)));
  if (missing) crash(`database/${missing.file} is missing`);
}

if (!formerUrl && !existsSync(databaseFolder)) await createDatabase();
// PGlite would make a new database in a folder that lacks this file.
if (!existsSync(join(databaseFolder, "PG_VERSION"))) crash("database/PG_VERSION is missing");

const db = await openOnDisk(databaseFolder, crash);
await requireTablesFiles(db);
const server = await servePglite(db, socketFolder, { formerUrl });
// What has built up may take long, and is better done before anyone is waiting.
await doChores(db, server.inTurn);
const stopping = new AbortController();
const upkeep = keepUp(db, server.inTurn, stopping.signal);

parentPort?.once("message", async () => {
  stopping.abort();
  await server.stop();
  await upkeep;
  await listFiles(dataDir);
  process.exit(0);
});
report({ url: server.url });
