import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode, StartError } from "@/cli/start-error";
import { setUpStripe } from "@/server/business/billing/catalog";
import { createStripe } from "@/server/business/billing/stripe";
import { SECOND, systemClock } from "@/server/platform/clock";
import { pause } from "@/server/platform/pause";
import type { Environment } from "@/server/platform/setting-values";
import { DEMO_KEYS, DEMO_WITH_KEYS } from "@/server/platform/settings";
import { startFakeStripe, type FakeStripe } from "./fake/fake-stripe";
import type { State } from "./fake/objects";

const STATE_FILE = "demo-billing.json";
const PAUSE = SECOND / 2;
const PAUSE_AFTER_FAILURE = 15 * SECOND;

export interface DemoBilling {
  url: string;
  /** Begins sending events, once the app can take them. Returns the way to stop. */
  sendEvents(): () => Promise<void>;
  stop(): Promise<void>;
}

/** The port is kept too, because the links to invoices that the school has stored name it. */
type Saved = { port: number; state: State };

/** Pretend purchases must never meet real money: they would give plans, and earn commissions. */
export function keepDemoFromKeys(
  environment: Environment,
  { demoBilling, dataDir }: { demoBilling: boolean; dataDir: string },
): void {
  if (!environment.STRIPE_SECRET_KEY && !environment.STRIPE_WEBHOOK_SECRET) return;
  if (demoBilling) throw new StartError(DEMO_WITH_KEYS);
  if (existsSync(join(dataDir, STATE_FILE))) {
    throw new StartError(
      `${dataDir} has been used with demo billing, so its school may hold pretend purchases. Use Stripe's keys with a new DATA_DIR and database.`,
    );
  }
}

/** The pretend Stripe, set up as `fourteen stripe setup` would, and kept in the data folder. */
export async function startDemoBilling(dataDir: string, webhookUrl: string): Promise<DemoBilling> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = join(dataDir, STATE_FILE);
  const saved = existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Saved) : undefined;

  function save(state: State): void {
    const port = Number(new URL(fake.url).port);
    writeFileSync(`${file}.draft`, JSON.stringify({ port, state } satisfies Saved), {
      flush: true,
    });
    renameSync(`${file}.draft`, file);
  }

  const options = {
    clock: systemClock,
    state: saved?.state,
    post: (init: RequestInit) => fetch(webhookUrl, init),
    onChange: save,
  };
  const fake = await startFakeStripe({ ...options, port: saved?.port }).catch((error: unknown) => {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    return startFakeStripe(options);
  });
  await setUpStripe(createStripe({ ...DEMO_KEYS, demoUrl: fake.url }));

  return {
    url: fake.url,
    stop: fake.stop,
    sendEvents() {
      const stopping = new AbortController();
      const sending = keepSending(fake, stopping.signal);
      return () => {
        stopping.abort();
        return sending;
      };
    },
  };
}

async function keepSending(fake: FakeStripe, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const { failed } = await fake.deliverEvents();
    await pause(failed > 0 ? PAUSE_AFTER_FAILURE : PAUSE, signal);
  }
}
