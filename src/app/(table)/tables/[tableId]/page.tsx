import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orReason, orRefusalPage } from "@/server/api/pages";
import { ClosedTable } from "@/ui/play/tables/hosting/closed-table";
import { TableWithLiveRoom } from "@/ui/teaching/live-room/table-with-live-room";

export const metadata: Metadata = { title: "At the table" };

export default async function TablePage({ params }: RouteProps<"tableId">): Promise<ReactNode> {
  const table = await orRefusalPage(orReason(api.tables.get(await params)));
  return table.ok ? (
    <TableWithLiveRoom first={table.value} />
  ) : (
    <ClosedTable reason={table.error} />
  );
}
