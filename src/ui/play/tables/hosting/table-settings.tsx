"use client";

import type { ReactNode } from "react";
import { ProblemNotice } from "@/ui/kit/notice";
import { useTRPCClient } from "@/ui/platform/api";
import { useAction } from "@/ui/platform/use-action";
import type { TableSettings } from "../settings/setting-choices";
import { SettingFields } from "../settings/setting-fields";
import type { Table } from "../use-table";
import { CloseTable } from "./close-table";
import { InvitationCard } from "./invitation-card";

/** The invitation, and whatever the server lets this viewer change. */
export function TableSettings({ table }: { table: Table }): ReactNode {
  const api = useTRPCClient();
  const { run, problem } = useAction((change: Partial<TableSettings>) =>
    api.tables.configure.mutate({ tableId: table.id, ...change }),
  );
  const settings = Object.fromEntries(table.openSettings.map((name) => [name, table[name]]));
  return (
    <>
      {table.invitation && <InvitationCard {...table.invitation} />}
      <SettingFields settings={settings} onChange={run} />
      <ProblemNotice problem={problem} />
      {table.isHost && table.kind === "hosted" && <CloseTable tableId={table.id} kind="hosted" />}
    </>
  );
}
