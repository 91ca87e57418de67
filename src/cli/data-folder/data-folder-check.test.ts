import { exec, execFile } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, describe, expect, it } from "vitest";
import { ROOT, SAMPLES } from "@/cli/backup/testing/contents";
import { startEmbedded } from "@/cli/embedded-database/testing/embedded";
import { openEmbeddedDatabase } from "@/cli/server/database-url";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { backupFileOf } from "@/server/business/operator/backups";
import { query } from "@/server/testing/database";
import { keptAuthSecret } from "./auth-secret";
import { requireFormerSecret, requireWholeFolder } from "./data-folder-check";
import { rememberAddress } from "./last-address";

const originals = fs.mkdtempSync(join(tmpdir(), "fourteen-"));
afterAll(() => fs.rmSync(originals, { recursive: true }));
const [stopped, crashed] = [join(originals, "stopped"), join(originals, "crashed")];
const withoutSockets = { recursive: true, filter: (path) => !path.includes(".s.PGSQL") };

// As the first release left a folder: by PGlite's defaults, with no list of files. The copy made
// while it is open is what a crash leaves, and has commits in three log files.
fs.mkdirSync(stopped);
await keptAuthSecret(stopped);
await rememberAddress({ dataDir: stopped, appUrl: "http://localhost:3000" });
const db = await PGlite.create(join(stopped, "database"));
await db.exec("CREATE TABLE notes AS SELECT 1 AS number; CREATE TABLE more AS SELECT 1");
await db.exec("CHECKPOINT");
for (const number of [2, 3]) {
  await db.exec(`SELECT pg_switch_wal(); INSERT INTO notes VALUES (${number})`);
}
const { rows } = await db.query("SELECT pg_relation_filepath('more') AS file");
const TABLE = `database/${rows[0].file}`;
fs.cpSync(stopped, crashed, withoutSockets);
await db.close();
await (await startEmbedded(stopped)).stop();

const walFile = (number) => `database/pg_wal/00000001000000000000000${number}`;
const remove = (path) => fs.rmSync(path, { recursive: true });
const cut = (path) => fs.truncateSync(path);
const zero = (path) => fs.writeFileSync(path, Buffer.alloc(fs.statSync(path).size));
const empty = (path) => fs.readdirSync(path).forEach((name) => remove(join(path, name)));
function flipBit(path) {
  const bytes = fs.readFileSync(path);
  bytes[100] ^= 1;
  fs.writeFileSync(path, bytes);
}

async function copyOf(original) {
  const dataDir = await temporaryFolder();
  fs.cpSync(original, dataDir, withoutSockets);
  return dataDir;
}

function hashOf(folder) {
  const hash = createHash("sha1");
  for (const name of fs.readdirSync(folder, { recursive: true }).sort()) {
    const path = join(folder, name);
    if (fs.statSync(path).isFile()) hash.update(name).update(fs.readFileSync(path));
  }
  return hash.digest("hex");
}

async function open(dataDir) {
  const cleanups = [];
  try {
    await openEmbeddedDatabase({ dataDir }, cleanups);
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}

describe("a folder that is not whole", () => {
  it.each([
    ["database/PG_VERSION", "is missing", remove, stopped],
    ["database/PG_VERSION", "is damaged", cut, stopped],
    ["database/", "is missing or empty", empty, stopped],
    ["database/", "is missing or empty", remove, crashed],
    ["database/global/pg_control", "is damaged", zero, stopped],
    ["database/global/pg_control", "is damaged", flipBit, stopped],
    ["database/pg_xact", "is empty", empty, crashed],
    ["database/pg_xact", "is damaged", (path) => zero(join(path, "0000")), stopped],
    ["database/pg_notify", "is missing", remove, stopped],
    [walFile(3), "is missing", remove, stopped],
    [walFile(3), "is damaged", zero, stopped],
    [walFile(2), "is missing", remove, crashed],
    [walFile(2), "is damaged", cut, crashed],
    [TABLE, "is missing", remove, stopped],
    [TABLE, "is cut short", cut, stopped],
    ["auth-secret", "is empty or damaged", cut, stopped],
    ["auth-secret", "is empty or damaged", zero, stopped],
  ])("is refused untouched when %s %s (%#)", async (name, fault, damage, original) => {
    const dataDir = await copyOf(original);
    damage(join(dataDir, name));
    const before = hashOf(dataDir);
    await expect(open(dataDir)).rejects.toThrow(`is not whole: ${name} ${fault}`);
    expect(hashOf(dataDir)).toBe(before);
  });

  it("makes each command exit with 1, and name the backup to restore", async () => {
    const dataDir = await copyOf(crashed);
    remove(join(dataDir, "database/PG_VERSION"));
    const backup = backupFileOf(dataDir, new Date(0), null);
    fs.cpSync(join(SAMPLES, fs.readdirSync(SAMPLES).at(-1)), backup);
    const before = hashOf(dataDir);

    for (const command of [
      ["start", "--dev"],
      ["admin", "sample@example.org"],
      ["backup", join(dataDir, "new.backup")],
      ["restore", backup, "--new-secret"],
    ]) {
      const args = [join(ROOT, "bin/fourteen.mjs"), ...command];
      const ran = promisify(execFile)(process.execPath, args, { env: { DATA_DIR: dataDir } });
      await expect(ran).rejects.toMatchObject({
        code: 1,
        stderr: expect.stringContaining(` restore "${backup}"`),
      });
    }
    expect(hashOf(dataDir)).toBe(before);
  });

  it("prints a restore command that runs in a clone, where no fourteen is installed", async () => {
    const dataDir = await copyOf(crashed);
    remove(join(dataDir, "database/PG_VERSION"));
    const env = { DATA_DIR: dataDir, PATH: dirname(process.execPath) };
    const args = [join(ROOT, "bin/fourteen.mjs"), "admin", "sample@example.org"];
    const { stderr } = await promisify(execFile)("node", args, { env }).catch((error) => error);

    const [command] = stderr.match(/DATA_DIR=.* restore(?= FILE)/);
    const { stdout } = await promisify(exec)(`${command} --help`, { env, cwd: tmpdir() });
    expect(stdout).toContain("Usage: fourteen restore");
  });

  it("is refused when a table's file has gone since a crash", async () => {
    const dataDir = await copyOf(crashed);
    remove(join(dataDir, TABLE));
    await expect(startEmbedded(dataDir)).rejects.toThrow(/is missing.* restore FILE/s);
  });

  it("is given no second secret, unless the operator sets one", async () => {
    const dataDir = await copyOf(stopped);
    remove(join(dataDir, "auth-secret"));
    await expect(requireFormerSecret({ dataDir })).rejects.toThrow(
      /auth-secret is missing.* restore FILE.*copy auth-secret from there/s,
    );
    await requireFormerSecret({ dataDir, authSecret: "a sample secret" });
  });
});

it("opens the first release's folder after a crash, with every commit", async () => {
  const dataDir = await copyOf(crashed);
  await requireWholeFolder({ dataDir });
  const { url, stop } = await startEmbedded(dataDir);
  expect(await query(url, "SELECT FROM notes").finally(stop)).toHaveLength(3);
  await requireWholeFolder({ dataDir });
});

it("starts afresh after a first start that was interrupted", async () => {
  const dataDir = await temporaryFolder();
  await keptAuthSecret(dataDir);
  fs.mkdirSync(join(dataDir, "database.new/base"), { recursive: true });
  await requireWholeFolder({ dataDir });
  await (await startEmbedded(dataDir)).stop();

  remove(join(dataDir, "auth-secret"));
  await requireWholeFolder({ dataDir });
  await requireFormerSecret({ dataDir });
  remove(join(dataDir, "database"));
  await expect(requireWholeFolder({ dataDir })).rejects.toThrow("database/ is missing");
});
