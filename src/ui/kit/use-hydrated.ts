import { useSyncExternalStore } from "react";

/** False on the server and in the browser's first render, which must match the server's. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    () => () => undefined,
    () => true,
    () => false,
  );
}
