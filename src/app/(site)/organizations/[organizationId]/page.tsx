import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { LONGEST_QUERY } from "@/engine/teaching/library/shelf";
import { api, orRefusalPage } from "@/server/api/pages";
import { ConfirmingPayment } from "@/ui/business/billing/after-checkout";
import { HandOutLicenses } from "@/ui/business/organizations/members/hand-out-licenses";
import { JoinCode } from "@/ui/business/organizations/members/join-code";
import { LicenseMeter } from "@/ui/business/organizations/members/license-meter";
import { Members } from "@/ui/business/organizations/members/members";
import { ButtonLink } from "@/ui/kit/button";
import { SearchBar } from "@/ui/kit/forms/search-bar";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { overviewOf } from "./organization-page";

const SEARCH_FROM = 12;

export const metadata: Metadata = { title: "Seats" };

export default async function LicensesPage({
  params,
  searchParams,
}: RouteProps<"organizationId", "q" | "page">): Promise<ReactNode> {
  const {
    id: organizationId,
    licenses,
    joinCode,
    isConfirming,
  } = await overviewOf((await params).organizationId);
  const { q: query = "", page: typedPage } = await searchParams;
  const page = optionalNumber(typedPage);
  const { rows: members, paging } = await orRefusalPage(
    api.licenses.members({ organizationId, page, query }),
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
      <HandOutLicenses organizationId={organizationId} />
    </>
  );
  return (
    <>
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        {isConfirming ? (
          <ConfirmingPayment page={`${home}/orders`} />
        ) : (
          <LicenseMeter {...licenses} ordersPage={`${home}/orders`} />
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
