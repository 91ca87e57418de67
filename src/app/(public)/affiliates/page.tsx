import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, publicApi } from "@/server/api/public-pages";
import { AffiliateOffer } from "@/ui/business/affiliates/offer";
import { NoProgram } from "@/ui/business/affiliates/terms";
import { ButtonLink } from "@/ui/kit/button";
import { Page, SecondaryLink } from "@/ui/kit/page";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Affiliates",
    description:
      "Give your Mah Jongg students a discount on Fourteen, and earn a share of what they pay, renewals included.",
    path: "/affiliates",
  });
}

export default async function AffiliatesPage(): Promise<ReactNode> {
  const terms = await publicApi.affiliates.terms();
  const { prices } = await publicApi.billing.prices();
  return (
    <Page
      title="Affiliates"
      lead="For teachers, club leaders and writers who would recommend Fourteen anyway."
      actions={
        terms.isOpen && (
          <ButtonLink href="/affiliates/ledger" size="large">
            Apply, or open your ledger
          </ButtonLink>
        )
      }
    >
      {terms.isOpen ? (
        <AffiliateOffer terms={terms} playerCents={prices.player.year} />
      ) : (
        <NoProgram />
      )}
      <SecondaryLink href="/affiliates/terms">Read the terms for affiliates</SecondaryLink>
    </Page>
  );
}
