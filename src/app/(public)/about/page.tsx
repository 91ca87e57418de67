import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, siteSettings } from "@/server/api/public-pages";
import { About } from "@/ui/site/documents/about";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "About Fourteen",
    description: "What Fourteen is, how it keeps its rules right, and who runs this school.",
    path: "/about",
  });
}

export default function AboutPage(): ReactNode {
  return <About site={siteSettings()} />;
}
