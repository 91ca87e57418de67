import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { OwnOrganizations } from "@/ui/business/organizations/own-organizations";

export const metadata: Metadata = { title: "Your organizations" };

export default async function OwnOrganizationsPage({
  searchParams,
}: RouteProps<never, "closed">): Promise<ReactNode> {
  const organizations = await orRefusalPage(api.organizations.mine());
  const { closed } = await searchParams;
  return <OwnOrganizations organizations={organizations} hasClosedOne={Boolean(closed)} />;
}
