import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, publicApi } from "@/server/api/public-pages";
import { OrganizationsOffer } from "@/ui/business/organizations/organizations-offer";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "For senior centers, libraries and clubs",
    description:
      "American Mah Jongg classes for your members, with seats to hand out, a course for your teachers and attendance reports for your funder.",
    path: "/organizations",
  });
}

export default async function OrganizationsPage(): Promise<ReactNode> {
  return <OrganizationsOffer {...await publicApi.orders.offer()} />;
}
