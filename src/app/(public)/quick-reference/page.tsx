import type { Metadata } from "next";
import type { ReactNode } from "react";
import { publicApi } from "@/server/api/public-pages";
import { Page } from "@/ui/kit/page";
import { PrintButton } from "@/ui/kit/print-button";
import { ReferenceSheet } from "@/ui/learning/articles/reference-sheet";
import { referenceMetadata } from "../reference-page";

export function generateMetadata(): Promise<Metadata> {
  return referenceMetadata("quick-reference");
}

export default async function QuickReferencePage(): Promise<ReactNode> {
  const { title, description, blocks } = await publicApi.articles.page({ name: "quick-reference" });
  return (
    <Page
      title={title}
      lead={description}
      back={{ href: "/rules", label: "All the rules" }}
      actions={<PrintButton />}
    >
      <ReferenceSheet title={title} blocks={blocks} />
    </Page>
  );
}
