import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { servePglite } from "@/cli/embedded-database/pglite-server";
import { migrate, readMigrations } from "@/cli/migrations/migrate";
import { JOBS } from "@/server/api/jobs";
import { createPlatform } from "@/server/api/platform";
import { closePlatform, type Platform } from "@/server/platform/platform";
import { readSettings, type BillingSettings } from "@/server/platform/settings";

/** An empty school in memory. It reads no setting, so it can't reach the real one's data or mail. */
export async function withThrowawayPlatform<Outcome>(
  root: string,
  billing: BillingSettings,
  work: (platform: Platform) => Promise<Outcome>,
): Promise<Outcome> {
  const database = await servePglite(await PGlite.create(), "", { onLoopback: true });
  const settings = readSettings({
    APP_URL: "http://localhost:3000",
    AUTH_SECRET: randomBytes(32).toString("hex"),
    CONTENT_DIR: join(root, "content"),
    DIST_DIR: join(root, "dist"),
    DATABASE_URL: database.url,
    DATABASE_EMBEDDED: "true",
    DATABASE_POOL_SIZE: "1",
    LOG_LEVEL: "silent",
  });
  const platform = createPlatform({ ...settings, billing });
  try {
    await migrate(database.url, readMigrations(join(root, "prisma/migrations")));
    await platform.jobs.open(JOBS);
    return await work(platform);
  } finally {
    await closePlatform(platform);
    await database.stop();
  }
}
