import type { Notifier } from "./notifier";

export type Wakeups<News> = {
  stop(): void;
  /**
   * Resolves at the next notice, at once if one came meanwhile, and at the latest after this long.
   * It gives a notice's news only if that was the one notice, and so is the whole of what is new.
   */
  next(milliseconds: number): Promise<News | undefined>;
};

/** Listen first and read afterwards: a change made while reading is then never missed. */
export function listenForWakeups<News>(
  notifier: Notifier,
  topic: string,
  signal: AbortSignal,
): Wakeups<News> {
  let pending: { news: News | undefined } | undefined;
  let resume: (() => void) | undefined;

  function wake(news?: News): void {
    pending = { news: pending ? undefined : news };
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
      const news = pending?.news;
      pending = undefined;
      return news;
    },
    stop() {
      stopListening();
      signal.removeEventListener("abort", onAbort);
    },
  };
}
