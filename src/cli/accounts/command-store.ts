import pino from "pino";
import { z } from "zod";
import { lastAddress } from "@/cli/data-folder/last-address";
import { withDatabaseUrl } from "@/cli/server/database-url";
import type { LaunchSettings } from "@/cli/server/launch-settings";
import { StartError } from "@/cli/start-error";
import type { Store } from "@/server/business/operator/operators";
import { systemClock } from "@/server/platform/clock";
import { openDatabase, openPool } from "@/server/platform/database";
import type { Environment } from "@/server/platform/setting-values";

export function parseEmail(typed: string): string {
  const email = typed.trim().toLowerCase();
  if (!z.email().safeParse(email).success) {
    throw new StartError(`“${typed}” doesn't look like an e-mail address.`);
  }
  return email;
}

/** The default address would be only a guess at the server's, so with none known, this is empty. */
export async function siteAddress(
  settings: LaunchSettings,
  environment: Environment,
): Promise<string> {
  if (environment.APP_URL || environment.PORT) return settings.appUrl;
  return (await lastAddress(settings)) ?? "";
}

export function withStore<Outcome>(
  settings: LaunchSettings,
  work: (store: Store, databaseUrl: string) => Promise<Outcome>,
): Promise<Outcome> {
  return withDatabaseUrl(settings, async (url) => {
    const pool = openPool({ url, poolSize: 1, embedded: !settings.databaseUrl }, pino());
    const store = { db: openDatabase(pool), clock: systemClock };
    try {
      return await work(store, url);
    } finally {
      await store.db.$disconnect();
      await pool.end();
    }
  });
}
