import { fetchWhole, LONG_PATIENCE_MS, PATIENCE_MS } from "./fetch-whole";

const RETRY_AFTER_MS = 1000;

/** What a proxy answers for a server that is restarting. */
const NOT_THERE = [502, 503, 504];

const waiting = new Set<symbol>();
const listeners = new Set<() => void>();

export function isWaitingForSignal(): boolean {
  return waiting.size > 0;
}

export function onSignalChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For a request that is safe to repeat. It never fails, and `SignalNote` tells of the wait. */
export async function fetchUntilAnswered(
  input: RequestInfo | URL,
  init?: RequestInit,
  isAnswer = (response: Response): boolean => !NOT_THERE.includes(response.status),
): Promise<Response> {
  const request = Symbol();
  for (let patienceMs = PATIENCE_MS; ; patienceMs = LONG_PATIENCE_MS) {
    const response = await fetchWhole(input, init, patienceMs).catch(() => null);
    const isAnswered = response !== null && isAnswer(response);
    if (isAnswered) waiting.delete(request);
    else waiting.add(request);
    for (const listener of listeners) listener();
    if (isAnswered) return response;
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    await untilVisible();
  }
}

/** A page that is out of sight tries nothing again, just as it keeps no stream open. */
async function untilVisible(): Promise<void> {
  while (globalThis.document?.visibilityState === "hidden") {
    await new Promise((resolve) =>
      document.addEventListener("visibilitychange", resolve, { once: true }),
    );
  }
}
