import type { AffiliateStatus, Prisma } from "@/generated/prisma/client";
import { readPage, type Paging } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";
import { payoutMonthOf, payableBy } from "./payouts";
import {
  COMMISSION_PERCENT,
  DISCOUNT_PERCENT,
  LINK_LASTS_DAYS,
  MINIMUM_PAYOUT_CENTS,
  PENDING_DAYS,
} from "./terms";

export type ProgramTerms = {
  /** A self-hosted school sells nothing, and so has no affiliates. */
  isOpen: boolean;
  discountPercent: number;
  commissionPercent: number;
  linkLastsDays: number;
  pendingDays: number;
  minimumPayoutCents: number;
};

export type AffiliateSummary = {
  id: string;
  name: string;
  email: string | null;
  status: AffiliateStatus;
  audience: string;
  code: string | null;
  appliedAt: string;
  /** Approved, and in no batch yet. */
  payableCents: number;
};

export type BatchSummary = { month: string; payouts: number; cents: number; paidAt: string | null };

export type Program = {
  /** A page of those who wait, and then all the rest. */
  affiliates: AffiliateSummary[];
  paging: Paging;
  batches: BatchSummary[];
  hasThisMonthsBatch: boolean;
};

export function programTerms({ settings }: Platform): ProgramTerms {
  return {
    isOpen: settings.billing !== null,
    discountPercent: DISCOUNT_PERCENT,
    commissionPercent: COMMISSION_PERCENT,
    linkLastsDays: LINK_LASTS_DAYS,
    pendingDays: PENDING_DAYS,
    minimumPayoutCents: MINIMUM_PAYOUT_CENTS,
  };
}

/** For the operator. */
export async function viewProgram({ db, clock }: Platform, page: number): Promise<Program> {
  const now = clock.now();
  const oldestFirst = {
    include: { person: { select: { name: true, email: { select: { address: true } } } } },
    orderBy: [{ appliedAt: "asc" }, { id: "asc" }],
  } satisfies Prisma.AffiliateFindManyArgs;
  const isWaiting = { status: "applied", personId: { not: null } } as const;
  const { rows: waiting, paging } = await readPage(page, (range) =>
    db.affiliate.findMany({
      where: isWaiting,
      ...oldestFirst,
      ...range,
    }),
  );
  // All of them, since an affiliate can be closed or approved again only from this list.
  const decided = await db.affiliate.findMany({
    where: { NOT: isWaiting },
    ...oldestFirst,
  });
  const payable = await db.commission.groupBy({
    by: "affiliateId",
    where: payableBy(now),
    _sum: { cents: true },
  });
  const batches = await db.payoutBatch.findMany({
    include: { payouts: { select: { cents: true } } },
    orderBy: { month: "desc" },
  });

  const owed = new Map(payable.map(({ affiliateId, _sum }) => [affiliateId, _sum.cents]));
  return {
    affiliates: [...waiting, ...decided].map(
      ({ id, person, status, audience, code, appliedAt }) => ({
        id,
        name: person?.name ?? "Deleted account",
        email: person?.email?.address ?? null,
        status: person ? status : "closed",
        audience,
        code,
        appliedAt: appliedAt.toISOString(),
        payableCents: owed.get(id) ?? 0,
      }),
    ),
    paging,
    batches: batches.map(({ month, payouts, paidAt }) => ({
      month,
      payouts: payouts.length,
      cents: payouts.reduce((sum, { cents }) => sum + cents, 0),
      paidAt: paidAt?.toISOString() ?? null,
    })),
    hasThisMonthsBatch: batches.some(({ month }) => month === payoutMonthOf(now)),
  };
}
