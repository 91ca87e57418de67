import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OrganizationDetails } from "@/ui/business/organizations/organization-forms";
import { Section, SideDoor } from "@/ui/kit/page";
import { overviewOf, type OrganizationPageProps } from "../organization-page";

export const metadata: Metadata = { title: "The organization’s settings" };

export default async function SettingsPage({ params }: OrganizationPageProps): Promise<ReactNode> {
  const organization = await overviewOf((await params).organizationId);
  const home = `/organizations/${organization.id}`;
  return (
    <Section title="Settings">
      <OrganizationDetails {...organization} />
      <SideDoor href="/classes/listing">Your directory listing</SideDoor>
      <SideDoor href="/organizations/mine">All your organizations</SideDoor>
      {organization.role === "owner" && (
        <>
          <SideDoor href={`${home}/staff`}>Hand it over to someone on the staff</SideDoor>
          <SideDoor href={`${home}/settings/close`}>Close the organization</SideDoor>
        </>
      )}
    </Section>
  );
}
