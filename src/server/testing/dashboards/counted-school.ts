import { fileURLToPath } from "node:url";
import { JOBS } from "@/server/api/jobs";
import { createPlatform } from "@/server/api/platform";
import { syncShippedCards } from "@/server/cards/library/shipped-cards";
import { closePlatform } from "@/server/platform/platform";
import { readSettings } from "@/server/platform/settings";
import { createTestDatabase } from "../database";

const NOW = Date.parse("2027-03-02T15:00:00Z");

/** A school in which nothing runs unasked, so that all its traffic with the database can be counted. */
export async function openCountedSchool() {
  const database = await createTestDatabase();
  const settings = readSettings({
    APP_URL: "http://localhost:3000",
    AUTH_SECRET: "a secret that only these samples ever use",
    CONTENT_DIR: fileURLToPath(new URL("../../../../content", import.meta.url)),
    DATABASE_URL: database.url,
    DATABASE_EMBEDDED: String(!process.env.TEST_DATABASE_URL),
    DATABASE_POOL_SIZE: String(database.poolSize),
    LOG_LEVEL: "error",
  });
  const platform = createPlatform(settings, { now: () => new Date(NOW) });

  const traffic = { statements: 0, bytes: 0 };
  platform.pool.on("connect", ({ connection }) => {
    connection.on("commandComplete", () => (traffic.statements += 1));
    connection.on("dataRow", ({ length }) => (traffic.bytes += length));
  });

  await platform.jobs.open(JOBS);
  await syncShippedCards(platform);
  await platform.jobs.stop();

  return {
    platform,
    /** What one opening of a dashboard shows, sends, reads and takes. */
    async measure(open: () => Promise<number>) {
      Object.assign(traffic, { statements: 0, bytes: 0 });
      const startedAt = performance.now();
      const rows = await open();
      return { rows, ...traffic, milliseconds: performance.now() - startedAt };
    },
    async close() {
      await closePlatform(platform);
      await database.stop();
    },
  };
}
