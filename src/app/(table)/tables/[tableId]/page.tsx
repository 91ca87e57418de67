import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { TableScreen } from "@/client/tables/table-screen";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "At the table" };

export default async function TablePage({ params }: RouteProps<"tableId">): Promise<ReactNode> {
  return <TableScreen first={await orRefusalPage(api.tables.get(await params))} />;
}
