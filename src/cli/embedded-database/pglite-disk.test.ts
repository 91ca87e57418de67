import fs from "node:fs";
import { open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { keptAuthSecret } from "@/cli/data-folder/auth-secret";
import { flushTree } from "@/cli/data-folder/flush";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { openOnDisk } from "./pglite-disk";
import { doChores } from "./upkeep";

async function newDatabase() {
  const folder = await temporaryFolder();
  const db = await openOnDisk(folder, expect.unreachable);
  onTestFinished(() => db.close());
  return { db, folder, one: async (sql) => Object.values((await db.query(sql)).rows[0])[0] };
}

/** Gives the inodes that are flushed from now on. The flushes still happen. */
async function watchFlushes() {
  const inodes = [];
  const { fsyncSync } = fs;
  const handle = await open(import.meta.filename);
  await handle.close();
  const flush = (fd) => {
    inodes.push(fs.fstatSync(fd).ino);
    fsyncSync(fd);
  };
  vi.spyOn(fs, "fsyncSync").mockImplementation(flush);
  vi.spyOn(Object.getPrototypeOf(handle), "sync").mockImplementation(async function () {
    flush(this.fd);
  });
  onTestFinished(() => vi.restoreAllMocks());
  return inodes;
}

const inodeOf = (...path) => fs.statSync(join(...path)).ino;

it("flushes the log at each commit, and the tables at a checkpoint", async () => {
  const { db, folder, one } = await newDatabase();
  await db.exec("CREATE TABLE moves (number int)");
  const log = inodeOf(folder, "pg_wal", await one("SELECT pg_walfile_name(pg_current_wal_lsn())"));
  const flushed = await watchFlushes();

  for (let number = 1; number <= 20; number++) {
    await db.query("INSERT INTO moves VALUES ($1)", [number]);
    expect(flushed.filter((inode) => inode === log)).toHaveLength(number);
  }

  await db.exec("CHECKPOINT");
  expect(flushed).toContain(inodeOf(folder, await one("SELECT pg_relation_filepath('moves')")));
  expect(flushed).toContain(inodeOf(folder, "global/pg_control"));
  expect(flushed).toContain(inodeOf(folder, "pg_xact"));
});

it("flushes a new secret with its folder, and everything in a tree", async () => {
  const folder = await temporaryFolder();
  const flushed = await watchFlushes();
  await keptAuthSecret(join(folder, "data"));
  expect(flushed).toContain(inodeOf(folder, "data"));

  flushed.length = 0;
  await flushTree(folder);
  expect(flushed).toEqual(["data/auth-secret", "data", "."].map((name) => inodeOf(folder, name)));
});

it("reuses the space of old rows and old log files, and knows its tables' sizes", async () => {
  const { db, folder, one } = await newDatabase();
  await db.exec(`
    CREATE TABLE games (id int PRIMARY KEY, state text STORAGE EXTERNAL);
    INSERT INTO games SELECT id, '' FROM generate_series(1, 200) id`);

  for (let move = 0; move < 25; move++) {
    await db.exec(`UPDATE games SET state = repeat('${move % 10}', 20000)`);
    expect(await doChores(db, (work) => work())).toEqual([]);
  }

  // 100 MB were written, of which 4 MB are still wanted.
  expect(await one("SELECT pg_total_relation_size('games')")).toBeLessThan(15_000_000);
  const logFiles = (await readdir(join(folder, "pg_wal"))).filter((name) => /^\d/.test(name));
  expect(logFiles.length).toBeLessThanOrEqual(4);
  expect(await one("SELECT count(*) FROM pg_stats WHERE tablename = 'games'")).toBe(2);
});
