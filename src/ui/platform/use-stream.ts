import { useEffect, useState, useSyncExternalStore } from "react";
import { keepStream, type Subscribe } from "./keep-stream";
import { problemOf } from "./problems";

export type Connection = {
  reconnecting: boolean;
  /** Why the viewer can no longer follow the stream, if so. */
  closed: string | null;
};

/** Keeps a subscription open through lost connections. Both functions must keep their identity. */
export function useStream<View>(
  subscribe: Subscribe<View>,
  onView: (view: View) => void,
): Connection {
  const [reconnecting, setReconnecting] = useState(false);
  const [closed, setClosed] = useState<string | null>(null);
  // A browser allows six connections to a host, so hidden tabs give theirs up.
  const visible = usePageVisible();

  useEffect(() => {
    if (!visible) return;
    return keepStream(subscribe, {
      onView(view) {
        setReconnecting(false);
        onView(view);
      },
      onLost: () => setReconnecting(true),
      onRefused: (error) => setClosed(problemOf(error)),
    });
  }, [subscribe, onView, visible]);

  return { reconnecting, closed };
}

function usePageVisible(): boolean {
  return useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => true,
  );
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}
