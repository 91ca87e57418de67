import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { toSeconds } from "@/server/business/billing/stripe";
import type { Clock } from "@/server/platform/clock";
import { DEMO_KEYS } from "@/server/platform/settings";
import { ApiError, DAY_SECONDS, type Account } from "./account";
import { answerApi } from "./api";
import { completed, type Event, type State } from "./objects";
import { answerSite } from "./site";
import { catchUp, forgetOldEvents } from "./time";

const RESENT_FOR_DAYS = 3;

const ARRANGEMENTS: Record<Exclude<State["delivery"], "held">, (events: Event[]) => Event[]> = {
  promptly: (events) => events,
  twice: (events) => [...events, ...events],
  backward: (events) => events.toReversed(),
  dropped: () => [],
};

export type FakeStripeOptions = {
  clock: Clock;
  /** Posts a signed event to the school's webhook. */
  post(init: RequestInit): Promise<Response>;
  state?: State;
  port?: number;
  /** Called after anything that may have changed the state. */
  onChange?(state: State): void;
};

export type FakeStripe = {
  url: string;
  /** The account as it stands now, with renewals and retries caught up to the clock. */
  account(): Account;
  /** Takes the waiting events away, to be sent late, twice, in any order or never. */
  takeEvents(): Event[];
  sendEvent(event: Event): Promise<Response>;
  /** Sends the waiting events as `state.delivery` says. One that fails waits to be sent again. */
  deliverEvents(): Promise<{ failed: number }>;
  /** Each API call that this matches fails with a 500, until it is set to null. */
  breakCalls(calls: RegExp | null): void;
  /** How many GET calls it has had, which Stripe counts against an allowance. */
  reads(): number;
  stop(): Promise<void>;
};

/** A stateful stand-in for Stripe on loopback, for the real SDK to talk to. */
export async function startFakeStripe(options: FakeStripeOptions): Promise<FakeStripe> {
  const { clock, port = 0 } = options;
  const state = completed(options.state);
  let reads = 0;
  let broken: RegExp | null = null;

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => response.writeHead(500).end(String(error)));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function account(): Account {
    const current = { state, url, now: toSeconds(clock.now()) + state.secondsAhead };
    catchUp(current);
    forgetOldEvents(current);
    return current;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers } = request;
    const { pathname, search } = new URL(request.url ?? "/", url);
    const form = method === "POST" ? await text(request) : search.slice(1);
    if (![undefined, url].includes(headers.origin)) return void response.writeHead(403).end();

    if (pathname.startsWith("/v1/")) {
      const call = `${method} ${pathname}`;
      if (method === "GET") reads += 1;
      const idempotencyKey = headers["idempotency-key"]?.toString();
      const outage = new ApiError(500, "The pretend Stripe is down.", { type: "api_error" });
      const { status, body } = answerApi(
        account(),
        { call, form, idempotencyKey, authorization: headers.authorization },
        broken?.test(call) ? outage : undefined,
      );
      if (method !== "GET") options.onChange?.(state);
      const sent = { "content-type": "application/json", "stripe-should-retry": "false" };
      response.writeHead(status, sent).end(body);
    } else {
      const pressed = method === "POST" ? new URLSearchParams(form).get("press") : null;
      const { status, body, location } = answerSite(account(), pathname, pressed);
      if (pressed) options.onChange?.(state);
      const sent = { "content-type": "text/html; charset=utf-8", ...(location && { location }) };
      response.writeHead(status, sent).end(body);
    }
  }

  function sendEvent(event: Event): Promise<Response> {
    const body = JSON.stringify(event, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload: body,
      secret: DEMO_KEYS.webhookSecret,
      timestamp: toSeconds(clock.now()),
    });
    return options.post({ method: "POST", headers: { "stripe-signature": signature }, body });
  }

  async function deliverEvents(): Promise<{ failed: number }> {
    const { now } = account();
    const waiting = [...state.outbox];
    if (state.delivery === "held" || waiting.length === 0) return { failed: 0 };

    const failed = new Set<Event>();
    for (const event of ARRANGEMENTS[state.delivery](waiting)) {
      const reply = await sendEvent(event).catch(() => null);
      if (!reply?.ok) failed.add(event);
    }
    const isResent = (event: Event): boolean =>
      failed.has(event) && now - event.created < RESENT_FOR_DAYS * DAY_SECONDS;
    state.outbox = state.outbox.filter((event) => !waiting.includes(event) || isResent(event));
    options.onChange?.(state);
    return { failed: failed.size };
  }

  return {
    url,
    account,
    takeEvents: () => account().state.outbox.splice(0),
    sendEvent,
    deliverEvents,
    breakCalls(calls) {
      broken = calls;
    },
    reads: () => reads,
    async stop() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
