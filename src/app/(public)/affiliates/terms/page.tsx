import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, publicApi, siteSettings } from "@/server/api/public-pages";
import { AffiliateAgreement } from "@/ui/business/affiliates/affiliate-agreement";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Terms for affiliates",
    description: "What an affiliate earns, who gets the credit for a sale, and when she is paid.",
    path: "/affiliates/terms",
  });
}

export default async function AffiliateTermsPage(): Promise<ReactNode> {
  const terms = await publicApi.affiliates.terms();
  return <AffiliateAgreement site={siteSettings()} terms={terms} />;
}
