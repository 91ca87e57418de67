import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, publicApi, siteSettings } from "@/server/api/public-pages";
import { OrganizationTerms } from "@/ui/business/organizations/organization-terms";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Terms for organizations",
    description:
      "How seats, orders, invoices and renewals work, and what an organization can see of its members.",
    path: "/organizations/terms",
  });
}

export default async function OrganizationTermsPage(): Promise<ReactNode> {
  const offer = await publicApi.orders.offer();
  return <OrganizationTerms site={siteSettings()} offer={offer} />;
}
