import pg from "pg";
import { startInstance, type Instance } from "./instance";
import { startMailServer, type MailServer } from "./mail-server";
import { startPostgres, type Postgres } from "./postgres";
import { startProxy, type Proxy } from "./proxy";
import { startSlowStripe, type SlowStripe } from "./slow-stripe";
import { until } from "./until";

export interface Cluster {
  postgres: Postgres;
  instances: Instance[];
  proxy: Proxy;
  mail: MailServer;
  stripe: SlowStripe;
  /** What each instance was started with. */
  settings: Record<string, string>;
  sql<Row>(text: string, values?: unknown[]): Promise<Row[]>;
  untilReady(): Promise<void>;
}

/** Lends two instances behind a proxy, with a database, a mail server and a Stripe of their own. */
export async function withCluster<Outcome>(
  work: (cluster: Cluster) => Promise<Outcome>,
): Promise<Outcome> {
  const cleanups: (() => unknown)[] = [];
  try {
    return await work(await startCluster(cleanups));
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}

async function startCluster(cleanups: (() => unknown)[]): Promise<Cluster> {
  // Only processes are killed here, never the machine, so nothing is lost without fsync.
  const postgres = await startPostgres({ fsync: "off" });
  cleanups.push(postgres.remove);
  const pool = new pg.Pool({ connectionString: postgres.url, max: 1, maxUses: 1 });
  cleanups.push(() => pool.end());
  const mail = await startMailServer();
  cleanups.push(mail.die);
  const proxy = await startProxy();
  cleanups.push(proxy.stop);
  const stripe = await startSlowStripe(`${proxy.url}/api/stripe`);
  cleanups.push(stripe.stop);

  const settings = {
    APP_URL: proxy.url,
    AUTH_SECRET: "a secret that only this cluster ever uses",
    DATABASE_URL: postgres.url,
    DEMO_BILLING_URL: stripe.url,
    SMTP_URL: mail.url,
    MAIL_FROM: "school@example.org",
    TRUSTED_PROXIES: "1",
  };
  // Together, on an empty database, so that they race to migrate it and to store the cards.
  const starts = await Promise.allSettled(
    [1, 2].map(() => startInstance(settings, ["--demo-billing"])),
  );
  const instances = starts.flatMap((start) => (start.status === "fulfilled" ? start.value : []));
  cleanups.push(...instances.map(({ remove }) => remove));
  const failed = starts.find((start) => start.status === "rejected");
  if (failed) throw failed.reason;

  function untilReady(): Promise<void> {
    return until("both instances are ready", () =>
      instances.every(({ url }) => proxy.readiness(url) === 200),
    );
  }

  for (const { url } of instances) proxy.add(url);
  await untilReady();
  return {
    postgres,
    instances,
    proxy,
    mail,
    stripe,
    settings,
    untilReady,
    sql: async (text, values) => (await pool.query(text, values)).rows,
  };
}
