import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { LinkVisit } from "@/ui/business/affiliates/link-visit";
import { ButtonLink } from "@/ui/kit/button";
import { NarrowPage } from "@/ui/kit/page";

export const metadata: Metadata = { title: "Welcome" };

export default async function AffiliateLinkPage({
  params,
}: RouteProps<"code">): Promise<ReactNode> {
  const link = await orRefusalPage(api.affiliates.link(await params));
  if (!link) {
    return (
      <NarrowPage
        title="Welcome to Fourteen"
        lead="That link’s code is not in use, but you are in the right place to learn American Mah Jongg."
      >
        <ButtonLink href="/lessons" size="large">
          Start learning, free
        </ButtonLink>
      </NarrowPage>
    );
  }
  const { discountPercent, linkLastsDays } = await api.affiliates.terms();
  return (
    <NarrowPage
      title={`${link.name} invites you to Fourteen`}
      lead={`Learning American Mah Jongg here is free. If you go on to buy your first plan, you get ${discountPercent}% off its first year, and ${link.name} earns a share.`}
    >
      <LinkVisit code={link.code} days={linkLastsDays} />
    </NarrowPage>
  );
}
