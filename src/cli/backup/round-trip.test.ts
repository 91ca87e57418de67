import { randomUUID } from "node:crypto";
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { keptAuthSecret } from "@/cli/data-folder/auth-secret";
import { migrate, withClient } from "@/cli/migrations/migrate";
import { keepDemoFromKeys } from "@/cli/stripe/demo-billing";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { createTestDatabase, query } from "@/server/testing/database";
import { backup } from "./backup";
import { restore } from "./restore";
import { contentsOf, linesIn, newHome } from "./testing/contents";

const migration = (name, sql) => ({ name, sql, checksum: `sum of ${name}` });

const AWKWARD = [
  migration(
    "1_tables",
    `CREATE TYPE "Mood" AS ENUM ('calm');
     CREATE TABLE "Value" (
       id SERIAL PRIMARY KEY, big BIGINT, exact NUMERIC, real DOUBLE PRECISION, flag BOOLEAN,
       at TIMESTAMPTZ, local TIMESTAMP, day DATE, span INTERVAL, bytes BYTEA, doc JSONB, raw JSON,
       words TEXT[], grid INTEGER[][], mood "Mood", "odd ""name""" TEXT,
       twice INTEGER GENERATED ALWAYS AS (id * 2) STORED);
     CREATE TABLE "Hen" (id INTEGER PRIMARY KEY, egg INTEGER NOT NULL);
     CREATE TABLE "Egg" (id INTEGER PRIMARY KEY, hen INTEGER NOT NULL REFERENCES "Hen");
     ALTER TABLE "Hen" ADD FOREIGN KEY (egg) REFERENCES "Egg";
     CREATE TABLE "Ledger" (id INTEGER GENERATED ALWAYS AS IDENTITY, note TEXT);
     INSERT INTO "Ledger" (note) VALUES ('made by the migration');
     CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$
       BEGIN RAISE EXCEPTION 'append-only'; END $$;
     CREATE TRIGGER keep BEFORE UPDATE OR DELETE ON "Ledger" FOR EACH ROW EXECUTE FUNCTION refuse()`,
  ),
  migration("2_mood", `ALTER TYPE "Mood" ADD VALUE 'merry'`),
];

const ROWS = String.raw`
  INSERT INTO "Value" VALUES
    (DEFAULT, 9223372036854775807, 0.10000000000000000000000001, 0.1::float8 + 0.2, true,
     '2027-03-14 01:59:59.999999-05', '2027-01-02 03:04:05.000006', '2027-01-02', '-1 mon 2 days -00:00:00.000003',
     '\x00ff0a5c', 'null', '{"b": 1,  "b": 12345678901234567890.10}', ARRAY[NULL, 'NULL', '', 'a,"b"\'],
     '{{1,2},{3,NULL}}', 'merry', E'line\nbreak\r\t\\ \u2028 \U0001F004 "]'),
    (DEFAULT, NULL, 'NaN', '-Infinity', false, 'infinity', NULL, NULL, NULL, '', NULL, 'null', '{}', NULL, NULL, '');
  INSERT INTO "Value" (doc) SELECT to_jsonb(repeat('é', 400) || n) FROM generate_series(1, 1200) n;
  DELETE FROM "Value" WHERE id = 1202;
  WITH hen AS (INSERT INTO "Hen" VALUES (1, 2)) INSERT INTO "Egg" VALUES (2, 1);
  INSERT INTO "Ledger" (note) VALUES ('a second line')`;

const database = await createTestDatabase([]);
afterAll(() => database.stop());
const sql = (text) => query(database.url, text);
const home = (environment = {}) => newHome({ DATABASE_URL: database.url, ...environment });

function empty() {
  return sql("DROP SCHEMA IF EXISTS pgboss, public CASCADE; CREATE SCHEMA public");
}

async function fill() {
  await empty();
  await migrate(database.url, AWKWARD);
  await sql(ROWS);
}

/** Each row in PostgreSQL's binary form, which owes nothing to the text that a backup uses. */
function everything() {
  const rowsOf = (table) => `SELECT '${table}', md5(record_send(t)) FROM "${table}" t`;
  const plainValues = `(SELECT big, exact, real, flag, at, local, day, span, bytes, doc, raw, words,
    grid, mood::text, "odd ""name""", id, twice FROM "Value")`;
  return sql(`
    ${["Hen", "Egg", "Ledger"].map(rowsOf).join(" UNION ALL ")} UNION ALL
    SELECT 'Value', md5(record_send(t)) FROM ${plainValues} t ORDER BY 1, 2`);
}

/** Backs up the filled database, and then empties it. */
async function backedUp(settings) {
  const file = join(await temporaryFolder(), "school.backup");
  await fill();
  await backup(file, settings ?? (await home()));
  await empty();
  return file;
}

async function restored(file, { settings, migrations = AWKWARD, newSecret = false } = {}) {
  return restore(file, settings ?? (await home()), { migrations, newSecret });
}

async function expectNothingRestored() {
  const leftovers = await sql(`
    SELECT relname FROM pg_class
    WHERE relnamespace IN (to_regnamespace('public'), to_regnamespace('fourteen_restoring'))`);
  expect(leftovers).toEqual([]);
}

describe("a round trip", () => {
  it("keeps every value, whatever the servers' ways of writing them", async () => {
    const file = join(await temporaryFolder(), "school.backup");
    const withStyle = (options) => {
      const url = new URL(database.url);
      url.searchParams.set("options", options);
      return home({ DATABASE_URL: url.href });
    };
    await fill();
    const before = await everything();
    const european = "-c DateStyle=SQL,DMY -c IntervalStyle=sql_standard -c extra_float_digits=0";
    expect(await backup(file, await withStyle(european))).toContain("1,205 rows");
    await empty();
    await restored(file, { settings: await withStyle("-c TimeZone=Asia/Tokyo") });

    expect(await everything()).toEqual(before);
    expect(await sql(`INSERT INTO "Value" DEFAULT VALUES RETURNING id`)).toEqual([{ id: 1203 }]);
    expect(await sql(`INSERT INTO "Ledger" DEFAULT VALUES RETURNING id`)).toEqual([{ id: 3 }]);
    await expect(sql(`DELETE FROM "Ledger"`)).rejects.toThrow("append-only");
    await expect(sql(`INSERT INTO "Egg" VALUES (9, 9)`)).rejects.toThrow("foreign key");
    expect((await stat(file)).mode & 0o777).toBe(0o600);
  });

  it("runs later migrations on the restored rows", async () => {
    const migrations = [
      ...AWKWARD,
      migration("3_glad", `ALTER TYPE "Mood" ADD VALUE 'glad'`),
      migration("4_use", `UPDATE "Value" SET mood = 'glad' WHERE mood = 'merry'`),
    ];
    expect(await restored(await backedUp(), { migrations })).toContain(
      "brought up to this version",
    );
    expect(await sql(`SELECT id FROM "Value" WHERE mood = 'glad'`)).toEqual([{ id: 1 }]);
    expect(await migrate(database.url, migrations)).toEqual([]);
  });

  it("restores nothing if a later migration fails, and can be tried again", async () => {
    const file = await backedUp();
    const migrations = [
      ...AWKWARD,
      migration("3_bad", `ALTER TABLE "Value" ALTER big SET NOT NULL`),
    ];
    await expect(restored(file, { migrations })).rejects.toThrow(/3_bad failed.*Nothing was/s);
    await expectNothingRestored();
    expect(await restored(file)).toContain("Restored 1,205 rows");
  });

  it.skipIf(!process.env.TEST_DATABASE_URL)("takes one moment of a changing school", async () => {
    const file = join(await temporaryFolder(), "school.backup");
    await fill();
    await withClient(database.url, async (writer) => {
      // The backup has begun, and waits at this lock while two related rows are added.
      await writer.query(`BEGIN; LOCK "Value"`);
      const backingUp = backup(file, await home());
      const waiting = `SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`;
      await expect
        .poll(async () => (await writer.query(waiting)).rowCount, { timeout: 60_000 })
        .toBe(1);
      await writer.query(
        `WITH hen AS (INSERT INTO "Hen" VALUES (3, 4)) INSERT INTO "Egg" VALUES (4, 3); COMMIT`,
      );
      await backingUp;
    });
    expect((await contentsOf(file)).tables.slice(0, 2).map(({ rows }) => rows)).toEqual([
      [["2", "1"]],
      [["1", "2"]],
    ]);
  });
});

describe("a restore refuses", () => {
  const asFile = (lines) => gzipSync(`${lines.join("\n")}\n`);
  const withHeader = (lines, change) =>
    asFile([JSON.stringify({ ...JSON.parse(lines[0]), ...change }), ...lines.slice(1)]);
  const later = [{ name: "9_later", checksum: "" }];
  const edited = [{ name: "1_tables", checksum: "another" }];

  it("a file that is not a whole backup for this version", async () => {
    const file = await backedUp();
    const bytes = await readFile(file);
    const lines = await linesIn(file);
    const cases = [
      [bytes.subarray(0, bytes.length / 2), /cut short/],
      [bytes.subarray(0, -3), /cut short/],
      [asFile(lines.slice(0, -1)), /cut short/],
      [bytes.with(-6, bytes.at(-6) ^ 1), /damaged: incorrect data check/],
      [asFile(lines.toSpliced(100, 1)), /as many rows/],
      [asFile(lines.map((line) => line.replace('["2","1"]', '["2","7"]'))), /foreign key/],
      [asFile(lines.map((line) => line.replace('"hen"', '"duck"'))), /table Egg is not as/],
      [asFile([...lines, ...lines]), /goes on after its last line/],
      ["name,email\nSample,sample@example.org\n", /not a file that `fourteen backup` made/],
      [gzipSync("SELECT 1;\n"), /not a file that `fourteen backup` made/],
      [withHeader(lines, { format: "fourteen-backup/2" }), /newer version/],
      [withHeader(lines, { migrations: later }), /newer version.*9_later/],
      [withHeader(lines, { migrations: edited }), /1_tables is not the one/],
    ];
    for (const [content, cause] of cases) {
      await writeFile(file, content);
      await expect(restored(file)).rejects.toThrow(cause);
      await expectNothingRestored();
    }
    await expect(restored(`${file}.absent`)).rejects.toThrow(/There is no file/);
  });

  it("a database that holds a school, and leaves that as it was", async () => {
    const file = await backedUp();
    await fill();
    await sql(`UPDATE "Value" SET big = 7`);
    const before = await everything();
    await expect(restored(file)).rejects.toThrow(/already holds a school/);
    expect(await everything()).toEqual(before);
  });
});

describe("a backup", () => {
  it("replaces no file, and leaves none when it can't finish", async () => {
    const folder = await temporaryFolder();
    const into = async (name, signal) => backup(join(folder, name), await home(), signal);
    await writeFile(join(folder, "taken"), "kept");
    await fill();
    await expect(into("taken")).rejects.toThrow(/already exists/);
    await expect(into("no/folder")).rejects.toThrow(/folder doesn't exist/);
    await expect(into("stopped", AbortSignal.abort())).rejects.toThrow(/stopped, and left no file/);
    await empty();
    await expect(into("empty")).rejects.toThrow(/holds no school/);
    expect(await readdir(folder)).toEqual(["taken"]);
    expect(await readFile(join(folder, "taken"), "utf8")).toBe("kept");
  });
});

describe("the data folder", () => {
  it("gets the secret that Fourteen made, and stays away from Stripe's keys after a demo", async () => {
    const [from, to] = [await home(), await home()];
    const secret = await keptAuthSecret(from.dataDir);
    await writeFile(join(from.dataDir, "demo-billing.json"), "{}");
    await restored(await backedUp(from), { settings: to });

    expect(await keptAuthSecret(to.dataDir)).toBe(secret);
    expect(() => keepDemoFromKeys({ STRIPE_SECRET_KEY: "sk_test_x" }, to)).toThrow(/demo billing/);
  });

  it("keeps another school's secret", async () => {
    const [from, settings] = [await home(), await home()];
    await keptAuthSecret(from.dataDir);
    const theirs = await keptAuthSecret(settings.dataDir);
    await expect(restored(await backedUp(from), { settings })).rejects.toThrow(/another school's/);
    expect(await keptAuthSecret(settings.dataDir)).toBe(theirs);
  });

  it("needs the operator's own secret, which no backup holds, unless the operator gives it up", async () => {
    const AUTH_SECRET = randomUUID();
    const file = await backedUp(await home({ AUTH_SECRET }));
    expect((await linesIn(file)).join()).not.toContain(AUTH_SECRET);

    const another = await home({ AUTH_SECRET: randomUUID() });
    await expect(restored(file)).rejects.toThrow(/Set AUTH_SECRET to it/);
    await expect(restored(file, { settings: another })).rejects.toThrow(/--new-secret/);
    expect(await restored(file, { settings: another, newSecret: true })).toContain("Restored");
    await empty();
    expect(await restored(file, { settings: await home({ AUTH_SECRET }) })).toContain("Restored");
  });
});
