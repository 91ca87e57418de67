import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { BannedListings } from "@/client/directory/banned-listings";
import { ReviewList } from "@/client/market/review-list";
import { ListingSearch } from "@/components/market/listing-search";
import { Section } from "@/components/ui/page";
import { Empty } from "@/components/ui/states";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Listings" };

export default async function ListingsPage({
  searchParams,
}: RouteProps<never, "q">): Promise<ReactNode> {
  const { q = "" } = await searchParams;
  const { reported, others } = await orRefusalPage(api.market.toReview({ query: q }));
  const banned = await orRefusalPage(api.directory.banned());
  return (
    <>
      <ListingSearch action="/operator/listings" query={q} />
      <Section title="Reported">
        {reported.length > 0 ? (
          <ReviewList listings={reported} />
        ) : (
          <Empty title="No reports are waiting">Anyone can report a listing from its page.</Empty>
        )}
      </Section>
      {others.length > 0 && (
        <Section title="The newest of the rest">
          <ReviewList listings={others} />
        </Section>
      )}
      {banned.length > 0 && (
        <Section title="Banned from the directory">
          <BannedListings banned={banned} />
        </Section>
      )}
    </>
  );
}
