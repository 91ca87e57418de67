import { setTimeout as delay } from "node:timers/promises";

/** Waits, unless the signal aborts first. True means that the caller should go on. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return delay(milliseconds, true, { signal }).catch(() => false);
}
