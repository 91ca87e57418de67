import { isWorthRetrying, retryDelay } from "./retries";
import { PATIENCE_MS } from "./signal/fetch-whole";

export type Observer<View> = {
  onData(view: View): void;
  onConnectionStateChange(state: { error: unknown }): void;
  onError(error: unknown): void;
  onComplete(): void;
};

export type Subscribe<View> = (observer: Observer<View>) => { unsubscribe(): void };

export type StreamListener<View> = {
  onView(view: View): void;
  /** The connection is down, and will be tried again. The next view says that it is back. */
  onLost(): void;
  /** The viewer may no longer follow the stream. */
  onRefused(error: unknown): void;
};

/** Keeps a subscription open through lost connections, until the function it gives is called. */
export function keepStream<View>(
  subscribe: Subscribe<View>,
  listener: StreamListener<View>,
): () => void {
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let hangUp = connect();

  function connect(): () => void {
    let isOpen = true;
    // tRPC notices silence only once a stream has begun, and every stream begins with a view.
    const firstView = setTimeout(reconnect, PATIENCE_MS);

    function reconnect(): void {
      if (!isOpen) return;
      hangUp();
      listener.onLost();
      retry = setTimeout(() => (hangUp = connect()), retryDelay(failures++));
    }

    const subscription = subscribe({
      onData(view) {
        clearTimeout(firstView);
        failures = 0;
        listener.onView(view);
      },
      // Left to itself, a browser waits three to five seconds before it tries again.
      onConnectionStateChange({ error }) {
        if (error) reconnect();
      },
      onError(error) {
        if (isWorthRetrying(error)) return reconnect();
        clearTimeout(firstView);
        listener.onRefused(error);
      },
      onComplete: reconnect,
    });

    return () => {
      isOpen = false;
      clearTimeout(firstView);
      subscription.unsubscribe();
    };
  }

  return () => {
    clearTimeout(retry);
    hangUp();
  };
}
