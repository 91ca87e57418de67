import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { Leaflet } from "@/ui/business/organizations/leaflet";
import { Page } from "@/ui/kit/page";
import { PrintButton } from "@/ui/kit/print-button";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "A Mah Jongg leaflet to print",
    description:
      "One page for your bulletin board, which invites your members to learn American Mah Jongg.",
    path: "/organizations/leaflet",
  });
}

export default async function LeafletPage({
  searchParams,
}: RouteProps<never, "for">): Promise<ReactNode> {
  const organizationId = (await searchParams).for;
  const leaflet = await orRefusalPage(api.organizations.leaflet({ organizationId }));
  return (
    <Page
      title="Leaflet"
      lead={
        leaflet.organization
          ? "For your bulletin board or front desk. Whoever follows it takes one of your free seats."
          : "For your bulletin board. When your organization’s staff are signed in, it carries its name and its join code."
      }
      back={
        leaflet.organization
          ? { href: "/organizations/mine", label: "Your organizations" }
          : { href: "/organizations", label: "For organizations" }
      }
      actions={<PrintButton />}
    >
      <Leaflet {...leaflet} />
    </Page>
  );
}
