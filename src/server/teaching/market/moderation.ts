import type { Listing } from "@/generated/prisma/client";
import type { ListingReport, Prisma } from "@/generated/prisma/client";
import type { Actor, Visitor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import { readPage, type Paged, type Paging } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";
import { matching, ON_THE_MARKET, summariesOf, FOR_SUMMARY, type ListingSummary } from "./listings";

const REPORTS_A_PAGE = 10;

export type ReviewedListing = ListingSummary & {
  openReports: number;
  /** The newest first. */
  reports: { id: string; reason: string; at: string }[];
  reportPaging: Paging;
};

type ReviewRequest = {
  query: string;
  reportedPage: number;
  othersPage: number;
  /** The listing whose reports are turned to `reportsPage`. */
  listingId?: string;
  reportsPage: number;
};

type Review = {
  reported: ReviewedListing[];
  reportedPaging: Paging;
  others: ReviewedListing[];
  othersPaging: Paging;
};

/** It needs no account, and nobody is told who sent it. */
export async function reportListing(
  { db, clock, limits }: Platform,
  { networkAddress }: Visitor,
  { id, reason }: { id: string; reason: string },
): Promise<void> {
  found(
    await db.listing.findFirst({ where: { id, ...ON_THE_MARKET }, select: { id: true } }),
    "listing",
  );
  await limits.spend("reportsFromNetwork", networkAddress);
  await db.listingReport.create({ data: { listingId: id, reason, createdAt: clock.now() } });
}

export async function listingsToReview(
  { db }: Platform,
  { query, reportedPage, othersPage, listingId, reportsPage }: ReviewRequest,
): Promise<Review> {
  const open = { settledAt: null };

  const newestReports = {
    where: open,
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    take: REPORTS_A_PAGE + 1,
  } satisfies Prisma.ListingReportFindManyArgs;

  /** Every listing comes with its first page, so only one that has been turned costs a statement. */
  async function reportsOn(listing: {
    id: string;
    reports: ListingReport[];
  }): Promise<Pick<ReviewedListing, "reports" | "reportPaging">> {
    const where = { listingId: listing.id, ...open };
    const { rows, paging } = await readPage(
      listing.id === listingId ? reportsPage : 1,
      (range) =>
        range.skip === 0
          ? listing.reports
          : db.listingReport.findMany({ ...newestReports, where, ...range }),
      REPORTS_A_PAGE,
    );
    return {
      reports: rows.map(({ id, reason, createdAt }) => ({
        id,
        reason,
        at: createdAt.toISOString(),
      })),
      reportPaging: paging,
    };
  }

  async function listingsWhere(
    reports: { some: typeof open } | { none: typeof open },
    page: number,
  ): Promise<Paged<ReviewedListing>> {
    const { rows, paging } = await readPage(page, (range) =>
      db.listing.findMany({
        where: { reports, AND: matching(query) },
        include: {
          ...FOR_SUMMARY,
          reports: newestReports,
          _count: { select: { reports: { where: open } } },
        },
        orderBy: [{ publishedAt: "desc" }, { id: "asc" }],
        ...range,
      }),
    );
    const summaryOf = await summariesOf(db, rows);
    const listings: ReviewedListing[] = [];
    for (const row of rows) {
      const openReports = row._count.reports;
      listings.push({ ...summaryOf(row), openReports, ...(await reportsOn(row)) });
    }
    return { rows: listings, paging };
  }

  const reported = await listingsWhere({ some: open }, reportedPage);
  const others = await listingsWhere({ none: open }, othersPage);
  return {
    reported: reported.rows,
    reportedPaging: reported.paging,
    others: others.rows,
    othersPaging: others.paging,
  };
}

/** Its author is shown the reason. Copies that were already made stay with their owners. */
export async function takeDown(
  platform: Platform,
  actor: Actor,
  { id, reason }: { id: string; reason: string },
): Promise<void> {
  await rule(platform, actor, id, async (tx, { title }) => {
    await tx.listing.update({
      where: { id },
      data: { takenDownAt: platform.clock.now(), takenDownFor: reason },
    });
    return `Took down the listing “${title}”: ${reason}`;
  });
}

/** Dismisses its reports, and puts it back if it was taken down. */
export async function allowListing(platform: Platform, actor: Actor, id: string): Promise<void> {
  await rule(platform, actor, id, async (tx, { title, takenDownAt }) => {
    await tx.listing.update({ where: { id }, data: { takenDownAt: null, takenDownFor: null } });
    return takenDownAt
      ? `Put back the listing “${title}”`
      : `Dismissed the reports on the listing “${title}”`;
  });
}

/** Every ruling settles the listing's reports and is audited. `decide` gives the audit's words. */
async function rule(
  platform: Platform,
  actor: Actor,
  id: string,
  decide: (tx: Transaction, listing: Listing) => Promise<string>,
): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    const summary = await decide(
      tx,
      found(await tx.listing.findUnique({ where: { id } }), "listing"),
    );
    await tx.listingReport.updateMany({
      where: { listingId: id, settledAt: null },
      data: { settledAt: platform.clock.now() },
    });
    await audit(platform, tx, actor, summary);
  });
}
