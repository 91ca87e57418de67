import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LONGEST_QUERY } from "@/engine/teaching/library/shelf";
import { api } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { ButtonLink } from "@/ui/kit/button";
import { Page } from "@/ui/kit/page";
import { Empty } from "@/ui/kit/states";
import { LibrarySearch } from "@/ui/learning/library/library-search";
import { Shelves } from "@/ui/learning/library/shelves";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Library",
    description: "Every lesson’s clip and every named play, to watch again and try.",
    path: "/library",
  });
}

type Props = { searchParams: Promise<{ q?: string | string[] }> };

export default async function LibraryPage({ searchParams }: Props): Promise<ReactNode> {
  const { q = "" } = await searchParams;
  const query = String(q).slice(0, LONGEST_QUERY).trim();
  const shelves = await api.library.search({ query });
  return (
    <Page
      title="Library"
      lead="Every clip from the lessons and every named play, to watch whenever you like."
      actions={
        <ButtonLink href="/library/moves" variant="secondary">
          Named plays
        </ButtonLink>
      }
    >
      <LibrarySearch query={query} matches={shelves.flatMap(({ entries }) => entries).length} />
      {shelves.length === 0 && (
        <Empty title="Nothing matches that">
          Try one word from the game, such as joker, Charleston or pair.
        </Empty>
      )}
      <Shelves shelves={shelves} />
    </Page>
  );
}
