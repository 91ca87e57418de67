import type { Listing } from "@/generated/prisma/client";
import type { Actor, Visitor } from "@/server/accounts/actor";
import { audit } from "@/server/audit/audit";
import type { Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { matching, ON_THE_MARKET, summariesOf, FOR_SUMMARY, type ListingSummary } from "./listings";

const MOST_SHOWN = 50;
const REPORTS_SHOWN = 10;

export type ReviewedListing = ListingSummary & {
  openReports: number;
  /** The newest of them. */
  reports: { id: string; reason: string; at: string }[];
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
  query: string,
): Promise<{ reported: ReviewedListing[]; others: ReviewedListing[] }> {
  const open = { settledAt: null };

  async function listingsWhere(
    reports: { some: typeof open } | { none: typeof open },
  ): Promise<ReviewedListing[]> {
    const rows = await db.listing.findMany({
      where: { reports, AND: matching(query) },
      include: {
        ...FOR_SUMMARY,
        reports: { where: open, orderBy: { createdAt: "desc" }, take: REPORTS_SHOWN },
        _count: { select: { reports: { where: open } } },
      },
      orderBy: [{ publishedAt: "desc" }, { id: "asc" }],
      take: MOST_SHOWN,
    });
    const summaryOf = await summariesOf(db, rows);
    return rows.map((row) => ({
      ...summaryOf(row),
      openReports: row._count.reports,
      reports: row.reports.map(({ id, reason, createdAt }) => ({
        id,
        reason,
        at: createdAt.toISOString(),
      })),
    }));
  }
  return {
    reported: await listingsWhere({ some: open }),
    others: await listingsWhere({ none: open }),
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
