import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata } from "@/server/api/public-pages";
import { SiteGuide } from "@/ui/site/documents/site-guide";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "How to use this site",
    description:
      "Where to begin on Fourteen, how to sign in with a teacher’s code, and how to make everything larger.",
    path: "/guide",
  });
}

export default function GuidePage(): ReactNode {
  return <SiteGuide />;
}
