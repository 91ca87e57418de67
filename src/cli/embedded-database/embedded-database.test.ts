import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { withClient } from "@/cli/migrations/migrate";
import { mountSmallDisk } from "@/cli/testing/small-disk";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { findDamage } from "./database-files";
import { startEmbedded } from "./testing/embedded";

const PATIENTLY = { timeout: 120_000, interval: 200 };

const query = (url, sql) => withClient(url, async (client) => (await client.query(sql)).rows);

async function startWithNote(dataDir) {
  const said = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => said.mockRestore());
  const database = await startEmbedded(dataDir);
  onTestFinished(database.stop);
  await query(database.url, "CREATE TABLE notes AS SELECT 'kept' AS text");
  return { ...database, log: () => said.mock.calls.join("\n") };
}

function untilNotesAreBack(url) {
  return vi.waitFor(async () => {
    expect(await query(url, "SELECT text FROM notes")).toEqual([{ text: "kept" }]);
  }, PATIENTLY);
}

it("reopens at the same address when PostgreSQL ends, and then looks after itself", async () => {
  const { url, log } = await startWithNote(await temporaryFolder());
  // Ending a COPY with anything but its data is a FATAL error.
  await expect(query(url, "COPY notes FROM STDIN")).rejects.toThrow();
  await untilNotesAreBack(url);
  expect(log()).toMatch(/stopped.*open again/s);

  await query(url, "CREATE TABLE numbers AS SELECT generate_series(1, 10000) AS number");
  await vi.waitFor(async () => {
    expect(await query(url, "SELECT FROM pg_stats WHERE tablename = 'numbers'")).toHaveLength(1);
  }, PATIENTLY);
});

it("fails with the cause on a full disk, and recovers once there is room", async ({ skip }) => {
  const disk = (await mountSmallDisk(150)) ?? skip("This user may not mount a file system.");
  onTestFinished(disk.remove);
  const dataDir = join(disk.folder, "data");

  await disk.fill();
  await expect(startEmbedded(dataDir)).rejects.toThrow("disk that holds the data folder is full");
  await disk.free();
  const { url, log, stop } = await startWithNote(dataDir);

  await disk.fill();
  const growing = query(url, "INSERT INTO notes SELECT 'lost' FROM generate_series(1, 10000)");
  await expect(growing).rejects.toThrow("No space left");

  const needingNewLogFile = query(url, "SELECT pg_switch_wal(); UPDATE notes SET text = 'lost'");
  await expect(needingNewLogFile).rejects.toThrow();
  await vi.waitFor(() => expect(log()).toMatch(/stopped .*No space left/), PATIENTLY);
  expect(await findDamage(dataDir)).toBeUndefined();

  await disk.free();
  await untilNotesAreBack(url);
  await query(url, "INSERT INTO notes SELECT 'new' FROM generate_series(1, 10000)");
  await stop();
  expect(await findDamage(dataDir)).toBeUndefined();
});
