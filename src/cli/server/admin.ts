import pino from "pino";
import { z } from "zod";
import { appointOperator, dismissOperator, resetAuthenticator } from "@/server/operator/operators";
import { systemClock } from "@/server/platform/clock";
import { openDatabase, openPool } from "@/server/platform/database";
import type { Environment } from "@/server/platform/setting-values";
import { withDatabaseUrl } from "./database-url";
import { lastAddress } from "./last-address";
import { readLaunchSettings } from "./launch-settings";
import { StartError } from "./start-error";

export type AdminOptions = { remove: boolean; unconfirmed: boolean; resetAuthenticator?: boolean };

/** Makes or removes an operator, or resets an authenticator, and gives what to tell whoever asked. */
export async function admin(
  typed: string,
  options: AdminOptions,
  environment: Environment,
): Promise<string> {
  const email = typed.trim().toLowerCase();
  if (!z.email().safeParse(email).success) {
    throw new StartError(`“${typed}” doesn't look like an e-mail address.`);
  }
  const settings = readLaunchSettings(environment);
  // The default address would be only a guess at the server's, so with none known, paths go alone.
  const site =
    environment.APP_URL || environment.PORT
      ? settings.appUrl
      : ((await lastAddress(settings)) ?? "");

  return withDatabaseUrl(settings, async (url) => {
    const pool = openPool({ url, poolSize: 1, embedded: !settings.databaseUrl }, pino());
    const store = { db: openDatabase(pool), clock: systemClock };
    try {
      if (options.resetAuthenticator) {
        await resetAuthenticator(store, email);
        return `${email} is signed out everywhere, and can sign in without a code. She can set up a new phone at ${site}/account/authenticator.`;
      }
      if (options.remove) {
        await dismissOperator(store, email);
        return `${email} is no longer an operator.`;
      }
      const made = await appointOperator(store, { email, trustUnconfirmed: options.unconfirmed });
      const outcome = made.isNewAccount
        ? `Made an operator's account for ${email}. Sign in at ${site}/sign-in/link, then open /operator.`
        : `${made.name} (${email}) is an operator. The console is at ${site}/operator.`;
      return `${outcome} It opens only with a code from an authenticator app, and helps to set one up.`;
    } finally {
      await store.db.$disconnect();
      await pool.end();
    }
  });
}
