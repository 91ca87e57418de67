import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { PageName } from "@/engine/teaching/articles/article";
import { pageMetadata, publicApi } from "@/server/api/public-pages";
import { ReadingPage } from "@/ui/learning/articles/reading-page";
import { ReferenceLinks, SiteSearchForm } from "@/ui/learning/articles/site-search";

export async function referenceMetadata(name: PageName): Promise<Metadata> {
  const { title, description } = await publicApi.articles.page({ name });
  return pageMetadata({ title, description, path: `/${name}` });
}

export async function ReferencePage({ name }: { name: PageName }): Promise<ReactNode> {
  const { title, reviewed, blocks } = await publicApi.articles.page({ name });
  return (
    <ReadingPage title={title} reviewed={reviewed} blocks={blocks}>
      <div className="grid grid-cols-1 gap-2 print:hidden">
        <SiteSearchForm />
        <ReferenceLinks />
      </div>
    </ReadingPage>
  );
}
