import { pipeline } from "node:stream/promises";
import { setTimeout as delay } from "node:timers/promises";
import { startFakeStripe } from "@/cli/stripe/fake/fake-stripe";
import type { State } from "@/cli/stripe/fake/objects";
import { setUpStripe } from "@/server/business/billing/catalog";
import { createStripe } from "@/server/business/billing/stripe";
import { systemClock } from "@/server/platform/clock";
import { DEMO_KEYS } from "@/server/platform/settings";
import { forward, listenOnLoopback } from "./loopback";

export interface SlowStripe {
  url: string;
  state(): State;
  /** Stripe carries out the next `count` calls that hold this text, and never replies to them. */
  hang(call: string, count: number): { left: number };
  stop(): Promise<void>;
}

const SEND_EVENTS_EVERY_MS = 250;

/** The pretend Stripe, behind a proxy that can leave the real SDK waiting until it times out. */
export async function startSlowStripe(webhookUrl: string): Promise<SlowStripe> {
  const fake = await startFakeStripe({
    clock: systemClock,
    post: (init) => fetch(webhookUrl, init),
  });
  await setUpStripe(createStripe({ ...DEMO_KEYS, demoUrl: fake.url }));
  const hangs = new Map<string, { left: number }>();
  let isStopped = false;

  const proxy = await listenOnLoopback(async (visit) => {
    const reply = await forward(visit, fake.url);
    const call = `${visit.request.method} ${visit.request.url}`;
    const [, hang] = [...hangs].find(([text, { left }]) => left > 0 && call.includes(text)) ?? [];
    if (!hang) return pipeline(reply, visit.response.writeHead(reply.statusCode!, reply.headers));
    hang.left--;
    reply.resume();
  });

  async function keepSendingEvents(): Promise<void> {
    while (!isStopped) {
      await fake.deliverEvents();
      await delay(SEND_EVENTS_EVERY_MS);
    }
  }

  const sending = keepSendingEvents();
  return {
    url: proxy.url,
    state: () => fake.account().state,
    hang: (call, count) => hangs.set(call, { left: count }).get(call)!,
    async stop() {
      isStopped = true;
      proxy.stop();
      await sending;
      await fake.stop();
    },
  };
}
