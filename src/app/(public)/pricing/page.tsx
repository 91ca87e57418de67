import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, publicApi, siteSettings } from "@/server/api/public-pages";
import { BillingOffNotice } from "@/ui/business/billing/billing-off-notice";
import { DemoBillingNotice } from "@/ui/business/billing/demo-billing-notice";
import { PriceList } from "@/ui/business/billing/price-list";
import { Page } from "@/ui/kit/page";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Pricing",
    description:
      "Learning American Mah Jongg here is free. See what it costs to play more, to teach, or to bring your whole center.",
    path: "/pricing",
  });
}

export default async function PricingPage(): Promise<ReactNode> {
  const list = await publicApi.billing.prices();
  if (list.mode === "selfHosted") {
    return (
      <Page title="Pricing">
        <BillingOffNotice />
      </Page>
    );
  }
  return (
    <Page
      title="Pricing"
      lead="Learning the game is free. Pay when you want to play more, or to teach more."
    >
      {list.mode === "demo" && <DemoBillingNotice />}
      <PriceList {...list} sendsMail={siteSettings().sendsMail} />
    </Page>
  );
}
