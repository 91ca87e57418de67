import { setTimeout as rest } from "node:timers/promises";
import { SECOND } from "@/server/platform/clock";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { listenForWakeups } from "@/server/platform/wakeups";

/** Catches what no notification brings: a lost NOTIFY, someone gone away, access that has ended. */
const POLL_EVERY = 4 * SECOND;

/** A view that differs only in its number or its countdown would give away that someone answered. */
const NOT_A_CHANGE = new Set(["version", "msLeft"]);

type Stream<View, Preloaded> = {
  topic: string;
  signal: AbortSignal;
  /** Checks the viewer's session and access, and builds the whole view. */
  readView: (preloaded?: Preloaded) => Promise<View>;
  /** Milliseconds between readings, for a topic that changes faster than anyone could follow. */
  leastGap?: number;
};

/** The whole view, now and after every change. One that follows a gap needs nothing before it. */
export async function* streamViews<View, Preloaded>(
  { notifier, metrics }: Platform,
  { topic, signal, readView, leastGap }: Stream<View, Preloaded>,
): AsyncGenerator<View> {
  const wakeups = listenForWakeups<Preloaded>(notifier, topic, signal);
  let last: View | undefined;
  let preloaded: Preloaded | undefined;
  metrics.openStreams.inc();
  try {
    while (!signal.aborted) {
      const view = await readView(preloaded);
      if (!looksTheSame(view, last)) {
        last = view;
        yield view;
      }
      if (leastGap) await rest(leastGap);
      preloaded = await wakeups.next(POLL_EVERY);
    }
  } finally {
    metrics.openStreams.dec();
    wakeups.stop();
  }
}

export function requireSignedIn(isSignedIn: boolean): void {
  if (!isSignedIn) throw new AppError("signedOut", "You have been signed out.");
}

/** As JSON, and in any order of keys: a state that PostgreSQL has held has them in another. */
function looksTheSame(one: unknown, other: unknown): boolean {
  if (!hasParts(one) || !hasParts(other)) return one === other;
  if (Array.isArray(one)) {
    return one.length === other.length && one.every((item, at) => looksTheSame(item, other[at]));
  }
  for (const key in one) {
    if (!NOT_A_CHANGE.has(key) && !looksTheSame(one[key], other[key])) return false;
  }
  for (const key in other) {
    if (!(key in one) && other[key] !== undefined) return false;
  }
  return true;
}

function hasParts(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
