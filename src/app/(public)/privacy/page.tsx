import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, siteSettings } from "@/server/api/public-pages";
import { PrivacyPolicy } from "@/ui/people/privacy/privacy-policy";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Privacy",
    description:
      "What Fourteen stores about you, who can see it, how long it is kept, and how to download or delete it.",
    path: "/privacy",
  });
}

export default function PrivacyPage(): ReactNode {
  return <PrivacyPolicy site={siteSettings()} />;
}
