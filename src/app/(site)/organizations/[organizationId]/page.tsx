import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { MembersScreen } from "@/ui/business/organizations/members/members-screen";
import { overviewOf } from "./organization-page";

export const metadata: Metadata = { title: "Seats" };

export default async function LicensesPage({
  params,
  searchParams,
}: RouteProps<"organizationId", "q" | "page">): Promise<ReactNode> {
  const overview = await overviewOf((await params).organizationId);
  const { q: query = "", page: typedPage } = await searchParams;
  const page = optionalNumber(typedPage);
  const found = await orRefusalPage(
    api.licenses.members({ organizationId: overview.id, page, query }),
  );
  return <MembersScreen overview={overview} found={found} query={query} />;
}
