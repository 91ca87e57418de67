import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, siteSettings } from "@/server/api/public-pages";
import { TermsOfUse } from "@/ui/site/documents/terms-of-use";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Terms of use",
    description:
      "What you may do on Fourteen, what we ask of you, and how plans are paid for and canceled.",
    path: "/terms",
  });
}

export default function TermsPage(): ReactNode {
  return <TermsOfUse site={siteSettings()} />;
}
