import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { STREAM_TIMING } from "@/server/platform/procedures/trpc";

type Subscription = {
  /** The signal says that she has gone. */
  open(signal: AbortSignal): Promise<AsyncIterable<unknown>>;
  /** What she is told of a failure. */
  describe(cause: unknown): unknown;
};

/**
 * Answers a subscription in the events that tRPC's client expects. tRPC's own writer passes every
 * view and ping through three web streams, and Node 20 encodes those a character at a time.
 */
export async function streamEvents(
  outgoing: ServerResponse,
  { open, describe }: Subscription,
): Promise<void> {
  const closed = new AbortController();
  const { signal } = closed;
  outgoing.once("close", () => closed.abort());

  function send(event: string, data?: unknown): boolean {
    return outgoing.write(`event: ${event}\ndata: ${JSON.stringify(data) ?? ""}\n\n`);
  }

  outgoing.writeHead(200, {
    "content-type": "text/event-stream",
    "cache-control": "no-cache, no-transform",
    "x-accel-buffering": "no",
  });
  send("connected", STREAM_TIMING.client);
  const pings = setInterval(() => send("ping"), STREAM_TIMING.ping.intervalMs);
  try {
    for await (const view of await open(signal)) {
      if (!send("message", view)) await once(outgoing, "drain", { signal });
      pings.refresh();
    }
    send("return");
  } catch (cause) {
    if (!signal.aborted) send("serialized-error", describe(cause));
  } finally {
    clearInterval(pings);
    outgoing.end();
  }
}
