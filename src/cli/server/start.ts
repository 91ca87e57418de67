import { join } from "node:path";
import { backUpBeforeMigrating, startDailyBackups } from "@/cli/backup/automatic";
import { keptAuthSecret } from "@/cli/data-folder/auth-secret";
import { requireFormerSecret } from "@/cli/data-folder/data-folder-check";
import { rememberAddress } from "@/cli/data-folder/last-address";
import { connectionName, requireSameSecret } from "@/cli/data-folder/same-secret";
import { migrate, readMigrations } from "@/cli/migrations/migrate";
import { errorMessage, StartError } from "@/cli/start-error";
import { keepDemoFromKeys, startDemoBilling } from "@/cli/stripe/demo-billing";
import { systemClock } from "@/server/platform/clock";
import { readSettings } from "@/server/platform/settings";
import { httpAddress, isReachedAsLocalhost } from "./addresses";
import { openEmbeddedDatabase, type Cleanups } from "./database-url";
import { greeting } from "./greeting";
import { serveHttp } from "./http-server";
import { readLaunchSettings, type LaunchSettings } from "./launch-settings";
import { requireBuild, startNextApp } from "./next-app";
import { guardRequests } from "./request-guard";
import { stopSignal } from "./stop-signal";
import { warmUp } from "./warm-up";

interface StartOptions {
  root: string;
  dev: boolean;
  demoBilling: boolean;
}

/** Serves Fourteen until it is told to stop, then closes what it opened, in reverse order. */
export async function start(options: StartOptions): Promise<void> {
  const cleanups: Cleanups = [];
  try {
    await serve(readLaunchSettings(process.env), options, cleanups);
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup().catch(console.error);
  }
}

async function serve(
  settings: LaunchSettings,
  { root, dev, demoBilling }: StartOptions,
  cleanups: Cleanups,
): Promise<void> {
  keepDemoFromKeys(process.env, { demoBilling, dataDir: settings.dataDir });
  if (!dev) requireBuild(root);

  if (!settings.databaseUrl) await requireFormerSecret(settings);
  const databaseUrl = settings.databaseUrl ?? (await openEmbeddedDatabase(settings, cleanups));
  const webhookUrl = `${ownAddress(settings)}/api/stripe`;
  // The instances of one demo school share the pretend Stripe that the first of them runs.
  const sharedDemoUrl = demoBilling ? process.env.DEMO_BILLING_URL?.trim() : undefined;
  const runsDemo = demoBilling && !sharedDemoUrl;
  const demo = runsDemo ? await startDemoBilling(settings.dataDir, webhookUrl) : undefined;
  if (demo) cleanups.push(demo.stop);
  process.env.DEMO_BILLING_URL = demo?.url ?? sharedDemoUrl ?? "";
  const authSecret = settings.authSecret ?? (await keptAuthSecret(settings.dataDir));
  handOverSettings(settings, { databaseUrl, authSecret, root });
  const migrations = readMigrations(join(root, "prisma/migrations"));
  const embedded = !settings.databaseUrl && { ...settings, databaseUrl, clock: systemClock };
  if (embedded) await backUpBeforeMigrating(embedded, migrations);
  await migrate(databaseUrl, migrations);
  if (embedded) cleanups.push(await startDailyBackups(embedded));

  const stopped = stopSignal(settings.drainSeconds);
  const app = await startNextApp({ root, port: settings.port, dev, authSecret });
  cleanups.push(app.stop);
  // Only now that our own connections are open, so that two that start together see each other.
  if (settings.databaseUrl) await requireSameSecret(databaseUrl, connectionName(authSecret));
  const handle = guardRequests(settings.trustedProxies, app.handle);
  if (!dev) await warmUp(handle);
  const http = await serveHttp(settings, handle);
  cleanups.push(http.close);

  await requireHealth(settings);
  if (demo) {
    cleanups.push(demo.sendEvents());
    console.log(`Billing is a demo, and no money moves. The pretend Stripe is at ${demo.url}`);
  }
  await rememberAddress(settings);
  console.log(greeting(settings));
  await stopped;
}

/** The app reads its settings from the environment. They are checked here, before it loads. */
function handOverSettings(
  settings: LaunchSettings,
  { databaseUrl, authSecret, root }: { databaseUrl: string; authSecret: string; root: string },
): void {
  Object.assign(process.env, {
    APP_URL: settings.appUrl,
    AUTH_SECRET: authSecret,
    CONTENT_DIR: join(root, "content"),
    DATA_DIR: settings.dataDir,
    DIST_DIR: join(root, "dist"),
    DATABASE_URL: databaseUrl,
    PGAPPNAME: process.env.PGAPPNAME || connectionName(authSecret),
    ...(!settings.databaseUrl && { DATABASE_EMBEDDED: "true", DATABASE_POOL_SIZE: "1" }),
  });
  try {
    readSettings(process.env);
  } catch (error) {
    throw new StartError(errorMessage(error));
  }
}

function ownAddress({ host, port }: LaunchSettings): string {
  return httpAddress(isReachedAsLocalhost(host) ? "localhost" : host, port);
}

async function requireHealth(settings: LaunchSettings): Promise<void> {
  const { ok, status } = await fetch(`${ownAddress(settings)}/api/health`);
  if (!ok) throw new StartError(`The app's health check answered ${status}. See the log above.`);
}
