import type { Actor } from "../actor";
import type { LimitName } from "../rate-limits";
import type { Context } from "./trpc";

export const MOST_STREAMS = 20;

type Middleware = <Result>(call: { ctx: Context; next: () => Promise<Result> }) => Promise<Result>;

/** Counts a costly call against whoever asks. Put it before `input`, so that a bad one counts too. */
export function spends(limit: LimitName): Middleware {
  return async ({ ctx: { platform, visitor }, next }) => {
    await platform.limits.spend(limit, visitor.actor?.id ?? visitor.networkAddress);
    return next();
  };
}

/** Each person's open streams on this instance, oldest first. */
const streamsOf = new Map<string, Set<AbortController>>();

/**
 * Past the limit the caller's oldest stream is ended. Refusing the newest would lock out someone on
 * a poor connection, whose dead streams we have not yet noticed.
 */
export async function* countedStream<View>(
  { id }: Actor,
  closed: AbortSignal | undefined,
  open: (signal: AbortSignal) => AsyncGenerator<View>,
): AsyncGenerator<View> {
  const streams = streamsOf.get(id) ?? new Set();
  const ending = new AbortController();
  streamsOf.set(id, streams.add(ending));
  for (const oldest of [...streams].slice(0, -MOST_STREAMS)) oldest.abort();
  try {
    yield* open(closed ? AbortSignal.any([closed, ending.signal]) : ending.signal);
  } finally {
    streams.delete(ending);
    if (streams.size === 0) streamsOf.delete(id);
  }
}
