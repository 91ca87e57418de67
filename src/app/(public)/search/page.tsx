import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LONGEST_QUERY } from "@/engine/teaching/library/shelf";
import { publicApi } from "@/server/api/public-pages";
import { Page } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";
import { ReferenceLinks, SiteSearchForm, SearchHits } from "@/ui/learning/articles/site-search";

export const metadata: Metadata = { title: "Search" };

type Props = { searchParams: Promise<{ q?: string | string[] }> };

export default async function SearchPage({ searchParams }: Props): Promise<ReactNode> {
  const { q = "" } = await searchParams;
  const query = String(q).slice(0, LONGEST_QUERY).trim();
  const hits = await publicApi.articles.search({ query });
  return (
    <Page title="Search" back={{ href: "/articles", label: "Articles" }}>
      <SiteSearchForm query={query} />
      {hits.length > 0 && (
        <div className="grid grid-cols-1 gap-3">
          <p className="wrap-anywhere text-ink-soft">The best matches for “{query}”</p>
          <SearchHits hits={hits} />
        </div>
      )}
      {query && hits.length === 0 && (
        <Empty title="Nothing matches that">
          Try one word from the game, such as joker, Charleston or pair.
        </Empty>
      )}
      <ReferenceLinks />
    </Page>
  );
}
