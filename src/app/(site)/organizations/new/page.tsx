import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ownAccount } from "@/app/visitor";
import { api } from "@/server/api/pages";
import { NewOrganization } from "@/ui/business/organizations/organization-forms";
import { NarrowPage, SecondaryLink } from "@/ui/kit/page";
import { StaffAccount } from "@/ui/people/accounts/staff-account";

export const metadata: Metadata = { title: "Set up your organization" };

export default async function NewOrganizationPage(): Promise<ReactNode> {
  const account = await ownAccount();
  const { isSelling } = await api.orders.offer();
  return (
    <NarrowPage
      title="Set up your organization"
      lead={
        account
          ? "Setting it up costs nothing. You will be its owner, and can hand it over later."
          : "First, an account for you yourself. The organization’s name comes next."
      }
      footer={<SecondaryLink href="/organizations/terms">Terms for organizations</SecondaryLink>}
    >
      {account ? <NewOrganization isSelling={isSelling} /> : <StaffAccount />}
    </NarrowPage>
  );
}
