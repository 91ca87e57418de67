import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { lockDataFolder } from "@/cli/data-folder/data-lock";
import { rememberAddress } from "@/cli/data-folder/last-address";
import { openRunFolder } from "@/cli/data-folder/run-folder";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { createTestDatabase, query } from "@/server/testing/database";
import { admin } from "./admin";

const database = await createTestDatabase();
afterAll(() => database.stop());

function run(email, options = {}, environment = { DATABASE_URL: database.url }) {
  return admin(email, { remove: false, unconfirmed: false, ...options }, environment);
}

async function operatorsAt(address) {
  const rows = await query(
    database.url,
    `SELECT name FROM "Person" JOIN "EmailAddress" ON id = "personId"
     WHERE "isOperator" AND address = '${address}'`,
  );
  return rows.map(({ name }) => name);
}

function addPerson(id, address) {
  return query(
    database.url,
    `INSERT INTO "Person" (id, name) VALUES ('${id}', 'Sample ${id}');
     INSERT INTO "EmailAddress" ("personId", address) VALUES ('${id}', '${address}')`,
  );
}

it("makes an account for a new address, once, and can remove its powers", async () => {
  expect(await run(" New@Example.org ")).toContain("/sign-in/link");
  await run("new@example.org");
  expect(await operatorsAt("new@example.org")).toEqual(["Operator"]);

  await run("new@example.org", { remove: true });
  expect(await operatorsAt("new@example.org")).toEqual([]);
  expect(await query(database.url, `SELECT summary FROM "AuditEntry" ORDER BY id`)).toEqual([
    { summary: "Made new@example.org an operator" },
    { summary: "Removed new@example.org as an operator" },
  ]);
});

it("trusts an unconfirmed address only when told to", async () => {
  await addPerson("Claimant", "claimed@example.org");
  await expect(run("claimed@example.org")).rejects.toThrow("has not confirmed it");
  await run("claimed@example.org", { unconfirmed: true });
  expect(await operatorsAt("claimed@example.org")).toEqual(["Sample Claimant"]);
});

it("passes over a student whose code a teacher holds", async () => {
  await addPerson("Student", "shared@example.org");
  await query(database.url, `INSERT INTO "PersonalCode" VALUES ('Student', 'K7M4PX22')`);
  await run("shared@example.org", { unconfirmed: true });
  expect(await operatorsAt("shared@example.org")).toEqual(["Operator"]);
});

it("goes through the server that has the data folder, and refuses a folder with no school", async () => {
  const DATA_DIR = await temporaryFolder();
  await expect(run("beside@example.org", {}, { DATA_DIR })).rejects.toThrow("There is no school");

  await mkdir(join(DATA_DIR, "database"));
  const runFolder = await openRunFolder(DATA_DIR);
  const lock = await lockDataFolder(DATA_DIR, runFolder.path);
  await writeFile(join(runFolder.path, "database-url"), database.url);
  await run("beside@example.org", {}, { DATA_DIR })
    .finally(lock.release)
    .finally(runFolder.release);
  expect(await operatorsAt("beside@example.org")).toEqual(["Operator"]);
});

it("prints the address that it is given, or the server's own, and never a guess", async () => {
  const environment = { DATABASE_URL: database.url, DATA_DIR: await temporaryFolder() };
  const printed = (more) => run("where@example.org", {}, { ...environment, ...more });
  expect(await printed()).not.toContain("http");
  await rememberAddress({ dataDir: environment.DATA_DIR, appUrl: "http://localhost:4100" });
  expect(await printed()).toContain("http://localhost:4100/operator");
  expect(await printed({ PORT: "4200" })).toContain("http://localhost:4200/operator");
});

it("resets an authenticator, signs its owner out, and makes nobody an operator", async () => {
  const reset = () => run("lost@example.org", { resetAuthenticator: true });
  await addPerson("Lost", "lost@example.org");
  await query(
    database.url,
    `INSERT INTO "Authenticator" VALUES ('Lost', 'sealed', now());
     INSERT INTO "Session" (id, "personId", device, "createdAt", "expiresAt")
     VALUES ('phone', 'Lost', 'A phone', now(), now())`,
  );
  expect(await reset()).toContain("can sign in without a code");
  expect(await query(database.url, `SELECT id FROM "Session"`)).toEqual([]);
  expect(await operatorsAt("lost@example.org")).toEqual([]);
  await expect(reset()).rejects.toThrow("has no authenticator app turned on");
});

it("refuses what is not an address", async () => {
  await expect(run("nobody")).rejects.toThrow("doesn't look like an e-mail address");
});
