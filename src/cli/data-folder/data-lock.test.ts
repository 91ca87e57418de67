import { spawn } from "node:child_process";
import { once } from "node:events";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { lockDataFolder } from "./data-lock";
import { openRunFolder } from "./run-folder";

async function lock(dataDir) {
  const runFolder = await openRunFolder(dataDir);
  onTestFinished(runFolder.release);
  return lockDataFolder(dataDir, runFolder.path);
}

test.each([
  ["a short path", "data"],
  ["a path too long for a socket", "Mah Jongg école ".repeat(10).trim()],
])("a folder with %s is refused until its holder lets go", async (_, name) => {
  const dataDir = join(await temporaryFolder(), name);
  const first = await lock(dataDir);

  await expect(lock(dataDir)).rejects.toThrow(`already running on the data folder ${dataDir}`);
  await expect(lock(dataDir)).rejects.toThrow("already running");

  await first.release();
  await (await lock(dataDir)).release();
});

test("a killed process leaves the folder free", async () => {
  const dataDir = await temporaryFolder();
  const script = join(import.meta.dirname, "testing/hold-lock.ts");
  const holder = spawn(process.execPath, ["--import", "tsx", script, dataDir]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");
  await expect(lock(dataDir)).rejects.toThrow("already running");

  holder.kill("SIGKILL");
  await once(holder, "exit");

  await (await lock(dataDir)).release();
});

test("starts at the same moment never both win", async () => {
  const dataDir = await temporaryFolder();
  const attempts = await Promise.allSettled(Array.from({ length: 8 }, () => lock(dataDir)));
  const winners = attempts.filter(({ status }) => status === "fulfilled");
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.value.release();
});

test.skipIf(process.platform === "win32")("only its owner can reach the sockets", async () => {
  const { path } = await openRunFolder(await temporaryFolder());
  expect((await stat(path)).mode & 0o777).toBe(0o700);
});

test("a file in place of the data folder is refused by name", async () => {
  const file = join(await temporaryFolder(), "notes.txt");
  await writeFile(file, "");
  await expect(lock(file)).rejects.toThrow(/notes\.txt.*Set DATA_DIR/);
});
