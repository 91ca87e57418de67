import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/cli/testing/temporary-folder";
import { keptAuthSecret } from "./auth-secret";

test("each data folder has one secret of its own, even when instances start together", async () => {
  const dataDir = join(await temporaryFolder(), "data");
  const together = await Promise.all([keptAuthSecret(dataDir), keptAuthSecret(dataDir)]);
  const later = await keptAuthSecret(dataDir);

  expect(together).toEqual([later, later]);
  expect(later.length).toBeGreaterThanOrEqual(32);
  expect(await readdir(dataDir)).toEqual(["auth-secret"]);
  expect(await keptAuthSecret(await temporaryFolder())).not.toBe(later);
});

test.skipIf(process.platform === "win32")("only its owner can read it", async () => {
  const dataDir = await temporaryFolder();
  await keptAuthSecret(dataDir);
  expect((await stat(join(dataDir, "auth-secret"))).mode & 0o777).toBe(0o600);
});
