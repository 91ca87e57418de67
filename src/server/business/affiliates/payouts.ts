import type { Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { makeCsv } from "@/server/platform/csv";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { MINIMUM_PAYOUT_CENTS } from "./terms";

/** In UTC, such as 2027-03. */
export function payoutMonthOf(date: Date): string {
  return date.toISOString().slice(0, 7);
}

export function payableBy(now: Date): Prisma.CommissionWhereInput {
  return { payableAt: { lte: now }, payoutLine: null };
}

/**
 * Gathers what is approved. A balance under the minimum, or under zero, waits for a later month.
 */
export async function makeBatch(platform: Platform, operator: Actor): Promise<void> {
  const now = platform.clock.now();
  const month = payoutMonthOf(now);
  await platform.db.$transaction(async (tx) => {
    const made = await tx.payoutBatch.createMany({
      data: { month, createdAt: now },
      skipDuplicates: true,
    });
    if (made.count === 0) throw new AppError("conflict", "This month's batch is already made.");

    const affiliates = await tx.affiliate.findMany({
      where: { commissions: { some: payableBy(now) } },
      include: { commissions: { where: payableBy(now), select: { id: true, cents: true } } },
    });
    const owed = affiliates
      .map(({ id, payTo, commissions }) => ({
        affiliateId: id,
        payTo,
        cents: commissions.reduce((sum, { cents }) => sum + cents, 0),
        lines: { createMany: { data: commissions.map((entry) => ({ commissionId: entry.id })) } },
      }))
      .filter(({ cents }) => cents >= MINIMUM_PAYOUT_CENTS);
    if (owed.length === 0) {
      const minimum = `$${MINIMUM_PAYOUT_CENTS / 100}`;
      throw new AppError("conflict", `Nobody has ${minimum} approved yet, so there is no batch.`);
    }
    for (const payout of owed) await tx.payout.create({ data: { month, ...payout } });
    await audit(platform, tx, operator, `Made the payout batch for ${month}`);
  });
}

export async function batchFile(
  platform: Platform,
  operator: Actor,
  month: string,
): Promise<{ name: string; text: string }> {
  const { db } = platform;
  const person = { select: { name: true, email: { select: { address: true } } } };
  const { payouts } = found(
    await db.payoutBatch.findUnique({
      where: { month },
      include: {
        payouts: { include: { affiliate: { include: { person } } }, orderBy: { cents: "desc" } },
      },
    }),
    "batch",
  );
  await audit(platform, db, operator, `Downloaded the payout batch for ${month}`);
  const rows = payouts.map(({ id, cents, payTo, affiliate }) => [
    affiliate.person?.name ?? "Deleted account",
    affiliate.person?.email?.address ?? null,
    affiliate.code,
    payTo,
    cents / 100,
    `${month} ${id}`,
  ]);
  const headings = ["Name", "E-mail", "Code", "Pay to", "Amount (USD)", "Reference"];
  return { name: `payouts-${month}.csv`, text: makeCsv([headings, ...rows]) };
}

export async function markBatchPaid(
  platform: Platform,
  operator: Actor,
  month: string,
): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    found(await tx.payoutBatch.findUnique({ where: { month } }), "batch");
    const { count } = await tx.payoutBatch.updateMany({
      where: { month, paidAt: null },
      data: { paidAt: platform.clock.now() },
    });
    if (count > 0) await audit(platform, tx, operator, `Marked the batch for ${month} as paid`);
  });
}
