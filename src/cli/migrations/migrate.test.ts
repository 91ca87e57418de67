import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { createTestDatabase, query } from "@/server/testing/database";
import { migrate, readMigrations } from "./migrate";

const CREATE = { "1_create": "CREATE TABLE tile (name text);" };
const FILL = { "2_fill": "INSERT INTO tile VALUES ('joker');" };

let database;
beforeAll(async () => {
  database = await createTestDatabase([]);
});
beforeEach(() => query(database.url, "DROP TABLE IF EXISTS tile, _prisma_migrations"));
afterAll(() => database.stop());

async function migrateTo(files, url = database.url) {
  const folder = await temporaryFolder();
  await writeFile(join(folder, "migration_lock.toml"), 'provider = "postgresql"');
  for (const [name, sql] of Object.entries(files)) {
    await mkdir(join(folder, name));
    await writeFile(join(folder, name, "migration.sql"), sql);
  }
  return migrate(url, readMigrations(folder));
}

const tiles = () => query(database.url, "SELECT name FROM tile");

test("applies each migration once, in order of name", async () => {
  expect(await migrateTo({ ...FILL, ...CREATE })).toEqual(["1_create", "2_fill"]);
  expect(await migrateTo({ ...CREATE, ...FILL })).toEqual([]);
  expect(await tiles()).toEqual([{ name: "joker" }]);
});

test("refuses a migration edited after it was applied, and applies nothing more", async () => {
  await migrateTo(CREATE);
  const edited = { "1_create": "CREATE TABLE tile (name text, suit text);", ...FILL };
  await expect(migrateTo(edited)).rejects.toThrow("1_create was edited");
  expect(await tiles()).toEqual([]);
});

test("undoes the whole of a failed migration, which can then be put right", async () => {
  const broken = { "2_fill": "INSERT INTO tile VALUES ('soap'); SELECT suit FROM tile;" };
  await expect(migrateTo({ ...CREATE, ...broken })).rejects.toThrow(/2_fill failed.*"suit"/);
  expect(await migrateTo({ ...CREATE, ...FILL })).toEqual(["2_fill"]);
  expect(await tiles()).toEqual([{ name: "joker" }]);
});

test("refuses a database that a newer version has migrated", async () => {
  await migrateTo({ ...CREATE, ...FILL });
  await expect(migrateTo(CREATE)).rejects.toThrow("2_fill, which this version");
});

test("refuses a migration that Prisma's own command left half done", async () => {
  await migrateTo(CREATE);
  await query(database.url, "UPDATE _prisma_migrations SET finished_at = NULL");
  await expect(migrateTo(CREATE)).rejects.toThrow("1_create was left half done");
});

// The embedded database has one session, and the data folder's lock does this job for it.
test.runIf(process.env.TEST_DATABASE_URL)("instances that start together take turns", async () => {
  const files = { ...CREATE, ...FILL };
  const applied = await Promise.all([migrateTo(files), migrateTo(files), migrateTo(files)]);
  expect(applied.flat()).toEqual(["1_create", "2_fill"]);
});

test("names a database that it can't reach, but not its password", async () => {
  const url = `postgresql://me:hunter2@localhost/school?host=${await temporaryFolder()}`;
  await expect(migrateTo(CREATE, url)).rejects.toThrow(/^(?!.*hunter2).*"school".*DATABASE_URL/);
});
