import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Empty } from "@/ui/kit/states";
import { BannedListings } from "@/ui/teaching/directory/banned-listings";
import { ListingSearch } from "@/ui/teaching/market/listing-search";
import { ReviewList } from "@/ui/teaching/market/review-list";

export const metadata: Metadata = { title: "Listings" };

export default async function ListingsPage({
  searchParams,
}: RouteProps<
  never,
  "q" | "reported" | "others" | "banned" | "listing" | "reports"
>): Promise<ReactNode> {
  const { q = "", ...pages } = await searchParams;
  const { reported, reportedPaging, others, othersPaging } = await orRefusalPage(
    api.market.toReview({
      query: q,
      reportedPage: optionalNumber(pages.reported),
      othersPage: optionalNumber(pages.others),
      listingId: pages.listing,
      reportsPage: optionalNumber(pages.reports),
    }),
  );
  const banned = await orRefusalPage(api.directory.banned({ page: optionalNumber(pages.banned) }));
  return (
    <>
      <ListingSearch action="/operator/listings" query={q} />
      <Section id="reported" title="Reported">
        {reported.length > 0 ? (
          <ReviewList listings={reported} query={{ q, reported: String(reportedPaging.page) }} />
        ) : (
          <Empty title="No reports are waiting">Anyone can report a listing from its page.</Empty>
        )}
        <Pager paging={reportedPaging} name="reported" noun="reported listings" query={{ q }} />
      </Section>
      {others.length > 0 && (
        <Section id="others" title="The rest">
          <ReviewList listings={others} />
          <Pager paging={othersPaging} name="others" noun="listings" query={{ q }} />
        </Section>
      )}
      {banned.rows.length > 0 && (
        <Section id="banned" title="Banned from the directory">
          <BannedListings banned={banned.rows} />
          <Pager paging={banned.paging} name="banned" noun="bans" query={{ q }} />
        </Section>
      )}
    </>
  );
}
