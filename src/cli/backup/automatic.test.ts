import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { migrate, migrationsToApply } from "@/cli/migrations/migrate";
import { backupFolderOf, backupReport, keptBackups } from "@/server/business/operator/backups";
import { DAY, HOUR, MINUTE } from "@/server/platform/clock";
import { soloTable } from "@/server/play/tables/testing/own-tables";
import { createTestDatabase, query } from "@/server/testing/database";
import { openSchool } from "@/server/testing/school";
import {
  backUpBeforeMigrating,
  backUpIfDue,
  DAILY_BACKUPS_KEPT,
  startDailyBackups,
  UPGRADE_BACKUPS_KEPT,
} from "./automatic";
import { restore } from "./restore";
import { contentsOf, MIGRATIONS, newHome } from "./testing/contents";

const school = await openSchool();
const { clock, platform } = school;

async function inNewFolder(databaseUrl = platform.settings.database.url) {
  return { ...(await newHome()), databaseUrl, clock };
}

async function emptyDatabase(migrations = []) {
  const database = await createTestDatabase(migrations);
  onTestFinished(() => database.stop());
  return database;
}

const backupsOf = ({ dataDir }) => keptBackups(dataDir, clock.now());

function reportOf({ dataDir }) {
  return backupReport({ clock, settings: { dataDir, database: { embedded: true } } });
}

describe("the daily backup", () => {
  it("waits for a person, then for a quiet five minutes, and is made once and restores", async () => {
    const home = await inNewFolder();
    await backUpIfDue(home);
    await soloTable(school);
    clock.advance(4 * MINUTE);
    await backUpIfDue(home);
    expect(await backupsOf(home)).toEqual([]);

    clock.advance(2 * MINUTE);
    await backUpIfDue(home);
    clock.advance(HOUR);
    await backUpIfDue(home);
    const backups = await backupsOf(home);
    expect(backups).toMatchObject([{ madeAt: new Date("2027-03-02T15:06:00Z") }]);

    const { url } = await emptyDatabase();
    const options = { migrations: MIGRATIONS, newSecret: true };
    await restore(backups[0].file, await newHome({ DATABASE_URL: url }), options);
    expect(await query(url, `SELECT id FROM "Game"`)).toHaveLength(1);
  });

  it("is made at the start when it is overdue, and the console says when", async () => {
    const home = await inNewFolder();
    await school.guest();
    await backUpIfDue(home);
    clock.advance(3 * DAY);
    expect((await reportOf(home)).isOverdue).toBe(true);

    const stop = await startDailyBackups(home);
    await stop();
    const { isOverdue, backups } = await reportOf(home);
    expect([isOverdue, backups[0].madeAt]).toEqual([false, clock.now().toISOString()]);
  });

  it("keeps the latest few, even after a wrong clock, and no half-made file", async () => {
    const home = await inNewFolder();
    const folder = backupFolderOf(home.dataDir);
    await mkdir(folder);
    for (let day = 1; day <= DAILY_BACKUPS_KEPT; day++) {
      await writeFile(join(folder, `2099-01-0${day}T000000Z-daily.backup`), "sample");
    }
    await writeFile(join(folder, "my-own.backup"), "sample");
    await writeFile(join(folder, "2027-01-01T000000Z-daily.backup.0a1b2c3d.partial"), "sample");

    const times = [];
    for (let day = 0; day <= DAILY_BACKUPS_KEPT; day++) {
      clock.advance(DAY);
      times.unshift(clock.now());
      await backUpIfDue(home);
    }
    expect((await backupsOf(home)).map(({ madeAt }) => madeAt)).toEqual(times.slice(0, -1));
    expect(await readdir(folder)).toHaveLength(DAILY_BACKUPS_KEPT + 1);
    expect(await readdir(folder)).toContain("my-own.backup");
  });
});

describe("the backup before a migration", () => {
  it("holds the school as each of the last upgrades found it, however often one is tried", async () => {
    const { url } = await emptyDatabase();
    const home = await inNewFolder(url);
    await backUpBeforeMigrating(home, MIGRATIONS);
    expect(await backupsOf(home)).toEqual([]);

    for (let applied = 1; applied <= UPGRADE_BACKUPS_KEPT + 1; applied++) {
      await migrate(url, MIGRATIONS.slice(0, applied));
      for (let tries = 0; tries < 2; tries++) {
        clock.advance(MINUTE);
        await backUpBeforeMigrating(home, MIGRATIONS);
      }
    }
    const contents = await Promise.all((await backupsOf(home)).map(({ file }) => contentsOf(file)));
    expect(contents.map(({ header }) => header.migrations.length)).toEqual([4, 3, 2]);
  });

  it("stops the start when it can't be written", async () => {
    const { url } = await emptyDatabase(MIGRATIONS.slice(0, 1));
    const home = await inNewFolder(url);
    await writeFile(backupFolderOf(home.dataDir), "a file in the folder's place");
    await expect(backUpBeforeMigrating(home, MIGRATIONS)).rejects.toThrow(/backs it up first/);
    expect(await migrationsToApply(url, MIGRATIONS)).toEqual(MIGRATIONS.slice(1));
  });
});
