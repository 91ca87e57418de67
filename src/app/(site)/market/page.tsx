import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";
import { pageMetadata } from "@/server/api/public-pages";
import { ButtonLink } from "@/ui/kit/button";
import { Page, Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Empty } from "@/ui/kit/states";
import { KINDS, ListingCard, Listings, type ListingKind } from "@/ui/teaching/market/listing-card";
import { ListingSearch } from "@/ui/teaching/market/listing-search";

export function generateMetadata(): Metadata {
  return pageMetadata({
    title: "Market",
    description:
      "Free American Mah Jongg practice cards, set deals and course plans, published by teachers.",
    path: "/market",
  });
}

export default async function MarketPage({
  searchParams,
}: RouteProps<never, "q" | "kind" | "page">): Promise<ReactNode> {
  const { q = "", kind = "", page } = await searchParams;
  const ofKind = Object.hasOwn(KINDS, kind) ? (kind as ListingKind) : undefined;
  const { listings, paging } = await orRefusalPage(
    api.market.search({ query: q, kind: ofKind, page: optionalNumber(page) }),
  );
  const profile = await currentProfile();
  const isSearch = Boolean(q || ofKind);
  return (
    <Page
      title="Market"
      lead="Cards, set deals and course plans that teachers have made. All are free to copy."
      actions={
        profile?.isTeacher ? (
          <ButtonLink href="/market/mine">Publish your own</ButtonLink>
        ) : (
          <ButtonLink variant="secondary" href="/teachers">
            Teach, and publish yours
          </ButtonLink>
        )
      }
    >
      <ListingSearch action="/market" query={q} kind={ofKind ?? ""} />
      <Section title={isSearch ? "What we found" : "The newest"}>
        {listings.length === 0 && (
          <Empty title={isSearch ? "Nothing matches that" : "Nothing has been published yet"}>
            {isSearch
              ? "Try fewer words, or another kind."
              : "When a teacher publishes something, it will be here."}
          </Empty>
        )}
        <Listings>
          {listings.map((listing) => (
            <ListingCard key={listing.id} listing={listing} />
          ))}
        </Listings>
        <Pager paging={paging} query={{ q, kind }} />
      </Section>
    </Page>
  );
}
