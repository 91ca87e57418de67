import { expect, it, onTestFinished, vi } from "vitest";
import { mountSmallDisk } from "@/cli/testing/small-disk";
import { createCaller } from "@/server/api/root";
import { answerHealth } from "@/server/business/operator/monitoring/probes";
import { schoolGauges } from "@/server/business/operator/monitoring/school-gauges";
import { openSchool } from "@/server/testing/school";
import { watchDiskSpace } from "./disk-space";

const school = await openSchool();

it("tells of a disk that is nearly full, then full, then freed", async ({ skip }) => {
  const disk = (await mountSmallDisk(30)) ?? skip("This user may not mount a file system.");
  onTestFinished(disk.remove);
  const { settings } = school.platform;
  const platform = {
    ...school.platform,
    settings: { ...settings, dataDir: disk.folder, database: { embedded: true } },
    log: { warn: vi.fn(), error: vi.fn() },
  };

  await watchDiskSpace(platform, AbortSignal.abort());
  expect(platform.log.warn.mock.calls).toMatchObject([[{ freeMB: 31 }, "The disk is nearly full"]]);
  expect(await (await schoolGauges(platform)).metrics()).toContain("disk_free_bytes 31457280");
  expect(await (await answerHealth(platform)).json()).toEqual({ ok: true, disk: "low" });

  await disk.fill();
  const health = await answerHealth(platform);
  expect(health.status).toBe(503);
  expect(await health.json()).toMatchObject({
    disk: "full",
    problem: expect.stringContaining("out of disk space"),
  });

  await disk.free();
  expect((await answerHealth(platform)).status).toBe(200);
});

it("tells the caller when PostgreSQL says that its disk is full", async () => {
  await school.platform.pool.query(`
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      RAISE disk_full USING MESSAGE = 'could not extend file "base/5/1": No space left on device';
    END $$;
    CREATE TRIGGER no_room BEFORE INSERT ON "Person" EXECUTE FUNCTION no_room()`);
  const api = createCaller(await school.visitor().context());
  await expect(api.accounts.startAsGuest()).rejects.toMatchObject({
    code: "SERVICE_UNAVAILABLE",
    message: expect.stringContaining("out of disk space"),
  });
});
