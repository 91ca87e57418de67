import type {
  AffiliateStatus,
  CommissionReason,
  CreditBasis,
  PaidPlan,
} from "@/generated/prisma/enums";
import type { Actor } from "@/server/platform/actor";
import { readPage, type Paging, type Range } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";
import { affiliateLinkOf, type AffiliateLink } from "./handout";
import { payoutMonthOf } from "./payouts";

const MONTHS_CHARTED = 12;

export type EntryStatus = "pending" | "approved" | "paid" | "reversed";

/** It names no buyer, and holds no id of Stripe's. */
export type LedgerEntry = {
  number: number;
  at: string;
  reason: CommissionReason;
  plan: PaidPlan;
  basis: CreditBasis;
  cents: number;
  status: EntryStatus;
  payableAt: string;
  paidAt: string | null;
};

export type MonthFigures = { month: string; visits: number; signUps: number; cents: number };

export type Ledger = {
  status: AffiliateStatus;
  audience: string;
  payTo: string;
  link: AffiliateLink | null;
  /** The first three are after reversals, and add up to all that the affiliate has earned. */
  totals: Record<EntryStatus, number>;
  months: MonthFigures[];
  /** The newest first. */
  entries: LedgerEntry[];
  paging: Paging;
};

/** Null if the caller has not applied. */
export async function affiliateLedger(
  platform: Platform,
  actor: Actor,
  page: number,
): Promise<Ledger | null> {
  const affiliate = await platform.db.affiliate.findUnique({ where: { personId: actor.id } });
  if (!affiliate) return null;
  const { id, status, audience, payTo } = affiliate;
  const { entryCount, ...totals } = await totalsOf(platform, id);
  const { rows: entries, paging } = await readPage(page, (range) =>
    entriesIn(platform, id, entryCount, range),
  );
  return {
    status,
    audience,
    payTo,
    link: await affiliateLinkOf(platform, actor.id),
    totals,
    months: await monthsOf(platform, id),
    entries,
    paging,
  };
}

type Totals = Ledger["totals"] & { entryCount: number };

/** Sorts every entry as `stageOf` does. */
async function totalsOf({ db, clock }: Platform, affiliateId: string): Promise<Totals> {
  const [totals] = await db.$queryRaw<[Totals]>`
    WITH entry AS (
      SELECT commission.cents, batch."paidAt" IS NOT NULL AS paid,
        "payableAt" <= ${clock.now().toISOString()}::timestamptz AS payable
      FROM "Commission" commission
      LEFT JOIN "PayoutLine" line ON line."commissionId" = commission.id
      LEFT JOIN "Payout" payout ON payout.id = line."payoutId"
      LEFT JOIN "PayoutBatch" batch USING (month)
      WHERE commission."affiliateId" = ${affiliateId}
    )
    SELECT count(*)::int AS "entryCount",
      coalesce(sum(cents) FILTER (WHERE NOT paid AND NOT payable), 0)::float8 AS pending,
      coalesce(sum(cents) FILTER (WHERE NOT paid AND payable), 0)::float8 AS approved,
      coalesce(sum(cents) FILTER (WHERE paid), 0)::float8 AS paid,
      coalesce(sum(cents) FILTER (WHERE cents < 0), 0)::float8 AS reversed
    FROM entry`;
  return totals;
}

/** An entry is never changed: its status follows from the date and from its payout. */
function stageOf(
  { paidAt, payableAt }: Pick<LedgerEntry, "paidAt" | "payableAt">,
  now: Date,
): EntryStatus {
  if (paidAt) return "paid";
  return new Date(payableAt) <= now ? "approved" : "pending";
}

async function entriesIn(
  { db, clock }: Platform,
  affiliateId: string,
  entryCount: number,
  range: Range,
): Promise<LedgerEntry[]> {
  const rows = await db.commission.findMany({
    where: { affiliateId },
    include: { payoutLine: { select: { payout: { select: { batch: true } } } } },
    orderBy: [{ occurredAt: "desc" }, { reason: "desc" }, { id: "desc" }],
    ...range,
  });
  return rows.map(({ occurredAt, reason, plan, basis, cents, payableAt, payoutLine }, index) => {
    const dates = {
      at: occurredAt.toISOString(),
      payableAt: payableAt.toISOString(),
      paidAt: payoutLine?.payout.batch.paidAt?.toISOString() ?? null,
    };
    const status = cents < 0 ? "reversed" : stageOf(dates, clock.now());
    return {
      number: entryCount - range.skip - index,
      ...dates,
      reason,
      plan,
      basis,
      cents,
      status,
    };
  });
}

/** A sign-up counts once, in the month of the person's last visit as a newcomer. */
async function monthsOf({ db, clock }: Platform, affiliateId: string): Promise<MonthFigures[]> {
  return db.$queryRaw<MonthFigures[]>`
    WITH span AS (
      SELECT to_char(first, 'YYYY-MM') AS month,
        first AT TIME ZONE 'UTC' AS first, (first + interval '1 month') AT TIME ZONE 'UTC' AS next
      FROM generate_series(0, ${MONTHS_CHARTED - 1}::int) back, LATERAL (
        SELECT ${`${payoutMonthOf(clock.now())}-01`}::timestamp - back * interval '1 month'
      ) beginning (first)
    ), joined AS MATERIALIZED (
      SELECT max("visitedAt") AS at
      FROM "LinkVisit" visit JOIN "Person" person ON person.id = visit."personId"
      WHERE "affiliateId" = ${affiliateId} AND "isNewcomer" AND NOT "isGuest"
      GROUP BY person.id
    )
    SELECT month,
      (SELECT count(*)::int FROM "LinkVisit"
        WHERE "affiliateId" = ${affiliateId} AND "visitedAt" >= first AND "visitedAt" < next
      ) AS visits,
      (SELECT count(*)::int FROM joined WHERE at >= first AND at < next) AS "signUps",
      (SELECT coalesce(sum(cents), 0)::float8 FROM "Commission"
        WHERE "affiliateId" = ${affiliateId} AND "occurredAt" >= first AND "occurredAt" < next
      ) AS cents
    FROM span ORDER BY month`;
}
