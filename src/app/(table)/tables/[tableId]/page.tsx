import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { TableScreen } from "@/client/tables/table-screen";
import { ClosedTable } from "@/components/lobby/closed-table";
import { api, orReason, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "At the table" };

export default async function TablePage({ params }: RouteProps<"tableId">): Promise<ReactNode> {
  const table = await orRefusalPage(orReason(api.tables.get(await params)));
  return table.ok ? <TableScreen first={table.value} /> : <ClosedTable reason={table.error} />;
}
