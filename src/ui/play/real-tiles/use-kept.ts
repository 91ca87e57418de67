import { useMemo } from "react";
import useLocalStorageState from "use-local-storage-state";
import type { z } from "zod";

type Kept<Value> = {
  value: Value | undefined;
  keep: (value: Value) => void;
  forget: () => void;
  /** False where the browser stores nothing, and the value lasts only as long as the page. */
  isPersistent: boolean;
};

/** For what must be there with no signal. Anything stored that no longer fits is left unread. */
export function useKept<Value>(key: string, schema: z.ZodType<Value>): Kept<Value> {
  const [stored, keep, { removeItem, isPersistent }] = useLocalStorageState<unknown>(key);
  const value = useMemo(() => schema.safeParse(stored).data, [schema, stored]);
  return { value, keep, forget: removeItem, isPersistent };
}
