"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Pager } from "@/ui/kit/pager";
import { LocalDate } from "@/ui/kit/text/local-date";
import { counted } from "@/ui/kit/text/wording";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { ListingCard, Listings } from "./listing-card";
import { ReasonButton } from "./reason-button";

type Reviewed = Outputs["market"]["toReview"]["reported"][number];

/** The rest of the address's query, which paging through a listing's reports keeps. */
type QueryProps = { query?: Record<string, string> };

export function ReviewList({ listings, query }: { listings: Reviewed[] } & QueryProps): ReactNode {
  const api = useTRPCClient();
  return (
    <Listings>
      {listings.map((listing) => {
        const { id, takenDownFor, openReports } = listing;
        const isDown = takenDownFor !== null;
        return (
          <ListingCard key={id} listing={listing}>
            {openReports > 0 && <Reports listing={listing} query={query} />}
            <div className="flex flex-wrap gap-3">
              {!isDown && (
                <ReasonButton
                  title="Take this listing down?"
                  hint="Its author will see this, and it goes in the audit log."
                  submitLabel="Take it down"
                  perform={(reason) => api.market.takeDown.mutate({ id, reason })}
                >
                  Take down
                </ReasonButton>
              )}
              {(isDown || openReports > 0) && (
                <ActionButton variant="secondary" perform={() => api.market.allow.mutate({ id })}>
                  {isDown ? "Put it back" : "Dismiss the reports"}
                </ActionButton>
              )}
            </div>
          </ListingCard>
        );
      })}
    </Listings>
  );
}

function Reports({ listing, query }: { listing: Reviewed } & QueryProps): ReactNode {
  const { openReports, reports, reportPaging } = listing;
  return (
    <div
      id={reportPaging.page > 1 ? "reports" : undefined}
      className="grid gap-1 rounded-xl bg-accent-wash p-3"
    >
      <b>{counted(openReports, "report")}</b>
      <ul className="grid gap-1">
        {reports.map(({ id, reason, at }) => (
          <li key={id}>
            <LocalDate iso={at} />: {reason}
          </li>
        ))}
      </ul>
      <Pager
        paging={reportPaging}
        name="reports"
        noun="reports"
        query={{ ...query, listing: listing.id }}
      />{" "}
    </div>
  );
}
