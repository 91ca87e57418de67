import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api } from "@/server/api/pages";
import { OrganizationStaff } from "@/ui/business/organizations/staff";
import { overviewOf, type OrganizationPageProps } from "../organization-page";

export const metadata: Metadata = { title: "Staff" };

export default async function StaffPage({ params }: OrganizationPageProps): Promise<ReactNode> {
  const { id: organizationId, role } = await overviewOf((await params).organizationId);
  const list = await api.organizations.staff({ organizationId });
  return <OrganizationStaff {...list} organizationId={organizationId} isOwner={role === "owner"} />;
}
