import type { Metadata } from "next";
import type { ReactNode } from "react";
import { api } from "@/server/api/pages";
import { OwnedClasses } from "@/ui/business/organizations/owned-classes";
import { ButtonLink } from "@/ui/kit/button";
import { Section } from "@/ui/kit/page";
import { overviewOf, type OrganizationPageProps } from "../organization-page";

export const metadata: Metadata = { title: "The organization’s classes" };

export default async function OwnedClassesPage({
  params,
}: OrganizationPageProps): Promise<ReactNode> {
  const { id: organizationId } = await overviewOf((await params).organizationId);
  const classes = await api.organizations.classes({ organizationId });
  const { staff } = await api.organizations.staff({ organizationId });
  return (
    <Section
      title="Classes"
      actions={<ButtonLink href={`/classes/new?for=${organizationId}`}>New class</ButtonLink>}
    >
      <OwnedClasses organizationId={organizationId} classes={classes} staff={staff} />
    </Section>
  );
}
