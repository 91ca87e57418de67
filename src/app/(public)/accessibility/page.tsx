import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageMetadata, siteSettings } from "@/server/api/public-pages";
import { AccessibilityStatement } from "@/ui/site/documents/accessibility-statement";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Accessibility",
    description:
      "What Fourteen does for low vision, color blindness, keyboards and screen readers, and what has not been tested.",
    path: "/accessibility",
  });
}

export default function AccessibilityPage(): ReactNode {
  return <AccessibilityStatement site={siteSettings()} />;
}
