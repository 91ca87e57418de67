import type { Notifier } from "./notifier";

export type Wakeups<Preloaded> = {
  stop(): void;
  /**
   * Resolves at the next notification, at once if one came meanwhile, and at the latest after this
   * long. It gives what was preloaded only if there was just one, since a second would outdate it.
   */
  next(milliseconds: number): Promise<Preloaded | undefined>;
};

/** Listen first and read afterwards: a change made while reading is then never missed. */
export function listenForWakeups<Preloaded>(
  notifier: Notifier,
  topic: string,
  signal: AbortSignal,
): Wakeups<Preloaded> {
  let pending: { preloaded: Preloaded | undefined } | undefined;
  let resume: (() => void) | undefined;

  function wake(preloaded?: Preloaded): void {
    pending = { preloaded: pending ? undefined : preloaded };
    resume?.();
  }

  function onAbort(): void {
    wake();
  }

  const stopListening = notifier.listen(topic, wake);
  signal.addEventListener("abort", onAbort);

  return {
    async next(milliseconds) {
      if (!pending) {
        const timer = setTimeout(wake, milliseconds);
        await new Promise<void>((resolve) => (resume = resolve));
        clearTimeout(timer);
      }
      const preloaded = pending?.preloaded;
      pending = undefined;
      return preloaded;
    },
    stop() {
      stopListening();
      signal.removeEventListener("abort", onAbort);
    },
  };
}
