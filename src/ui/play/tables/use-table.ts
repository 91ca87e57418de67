import { useCallback, useState } from "react";
import type { Outputs } from "@/server/api/root";
import { useTRPCClient } from "@/ui/platform/api";
import type { Observer } from "@/ui/platform/keep-stream";
import { useStream, type Connection } from "@/ui/platform/use-stream";

export type Table = Outputs["tables"]["get"];

/** Follows a table's stream. Each message is the whole view, so nothing is lost in a gap. */
export function useTable(first: Table): Connection & { table: Table } {
  const api = useTRPCClient();
  const [table, setTable] = useState(first);
  const tableId = first.id;

  const subscribe = useCallback(
    (observer: Observer<Table>) => api.tables.watch.subscribe({ tableId }, observer),
    [api, tableId],
  );
  const keepNewer = useCallback(
    (view: Table) => setTable((shown) => (view.version >= shown.version ? view : shown)),
    [],
  );
  return { table, ...useStream(subscribe, keepNewer) };
}
