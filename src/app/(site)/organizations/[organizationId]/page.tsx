import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { ConfirmingPayment } from "@/client/billing/after-checkout";
import { HandOutSeats } from "@/client/organizations/hand-out-seats";
import { JoinCode } from "@/client/organizations/join-code";
import { Members } from "@/client/organizations/members";
import { SeatMeter } from "@/components/organizations/seat-meter";
import { ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { SearchBar } from "@/components/ui/search-bar";
import { LONGEST_QUERY } from "@/engine/library/shelf";
import { api, orRefusalPage } from "@/server/api/pages";
import { overviewOf } from "./organization-page";

const SEARCH_FROM = 12;

export const metadata: Metadata = { title: "Seats" };

export default async function SeatsPage({
  params,
  searchParams,
}: RouteProps<"organizationId", "q" | "page">): Promise<ReactNode> {
  const {
    id: organizationId,
    seats,
    joinCode,
    isConfirming,
  } = await overviewOf((await params).organizationId);
  const { q: query = "", page: typedPage } = await searchParams;
  const page = optionalNumber(typedPage);
  const { rows: members, paging } = await orRefusalPage(
    api.seats.members({ organizationId, page, query }),
  );
  const isNarrowed = query !== "" || paging.page > 1;
  const home = `/organizations/${organizationId}`;
  const actions = (
    <>
      {(isNarrowed || paging.hasMore || members.some(({ code }) => code)) && (
        <ButtonLink href={`${home}/cards`} variant="secondary">
          Sign-in cards
        </ButtonLink>
      )}
      <HandOutSeats organizationId={organizationId} />
    </>
  );
  return (
    <>
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        {isConfirming ? (
          <ConfirmingPayment page={`${home}/orders`} />
        ) : (
          <SeatMeter {...seats} ordersPage={`${home}/orders`} />
        )}
        <JoinCode organizationId={organizationId} code={joinCode} />
      </div>
      <Section title="Members" actions={actions}>
        {(isNarrowed || members.length >= SEARCH_FROM) && (
          <SearchBar
            action={home}
            label="Find a name or a member id"
            query={query}
            maxLength={LONGEST_QUERY}
          />
        )}
        {isNarrowed && members.length === 0 ? (
          <p role="status">Nobody matches that.</p>
        ) : (
          <Members organizationId={organizationId} members={members} />
        )}
        <Pager paging={paging} order="other" query={{ q: query }} noun="members" />
      </Section>
    </>
  );
}
