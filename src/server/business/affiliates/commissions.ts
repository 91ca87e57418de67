import type { CommissionReason, PaidPlan } from "@/generated/prisma/enums";
import { after, DAY } from "@/server/platform/clock";
import type { Transaction } from "@/server/platform/database";
import type { Credit } from "./credit";
import { COMMISSION_PERCENT, PENDING_DAYS } from "./terms";

/** Money that went back to the buyer. A refund can fail, and a dispute can be won. */
export type Takeback = {
  id: string;
  kind: "refund" | "dispute";
  cents: number;
  at: Date;
  wasUndone: boolean;
  /** A dispute for which the bank has taken no money, though it may yet. */
  isInquiry?: boolean;
};

export type Payment = {
  invoiceId: string;
  plan: PaidPlan;
  reason: CommissionReason;
  paidAt: Date;
  paidCents: number;
  beforeTaxCents: number;
  takebacks: Takeback[];
};

type Entry = { id: string; reason: CommissionReason; cents: number; occurredAt: Date };

const UNDOING = { refund: "refundFailed", dispute: "disputeWon" } as const;

/**
 * One entry for each fact, under that fact's id, so the ledger is the same however late or often
 * we hear of them. Each is the change in commission on what is kept, so a payment refunded in any
 * number of parts comes to exactly nothing. The takebacks must be oldest first.
 */
export function entriesFor(payment: Payment): Entry[] {
  const { invoiceId, reason, paidAt, paidCents, beforeTaxCents } = payment;
  if (paidCents <= 0) return [];
  function commissionOn(keptCents: number): number {
    return Math.round((keptCents * beforeTaxCents * COMMISSION_PERCENT) / (paidCents * 100));
  }

  const entries = [{ id: invoiceId, reason, cents: commissionOn(paidCents), occurredAt: paidAt }];
  let kept = paidCents;
  for (const { id, kind, cents, at, wasUndone } of payment.takebacks) {
    const left = Math.max(0, kept - cents);
    const lost = commissionOn(kept) - commissionOn(left);
    entries.push({ id, reason: kind, cents: -lost, occurredAt: at });
    if (wasUndone) {
      entries.push({ id: `${id}_undone`, reason: UNDOING[kind], cents: lost, occurredAt: at });
    } else {
      kept = left;
    }
  }
  return entries.filter(({ cents }) => cents !== 0);
}

export async function enterCommissions(
  tx: Transaction,
  credit: Credit,
  payment: Payment,
): Promise<void> {
  const { invoiceId, plan, paidAt } = payment;
  // A reversal waits with its payment, so that the two are never paid out apart by mere timing.
  const payableAt = after(paidAt, PENDING_DAYS * DAY);
  const entries = entriesFor({ ...payment, takebacks: await inLedgerOrder(tx, payment) });
  await tx.commission.createMany({
    data: entries.map((entry) => ({ ...entry, ...credit, invoiceId, plan, payableAt })),
    skipDuplicates: true,
  });
}

/**
 * Oldest first, and without inquiries. A line can't be changed, so a dispute that the ledger already
 * has keeps its place there, even as an inquiry, which is restored when it closes.
 */
async function inLedgerOrder(tx: Transaction, payment: Payment): Promise<Takeback[]> {
  const { invoiceId, takebacks } = payment;
  if (takebacks.length === 0) return [];
  const lines = await tx.commission.findMany({ where: { invoiceId, reason: "dispute" } });
  const enteredAt = new Map(lines.map(({ id, occurredAt }) => [id, occurredAt]));
  return takebacks
    .filter(({ id, isInquiry }) => !isInquiry || enteredAt.has(id))
    .map((takeback) => ({ ...takeback, at: enteredAt.get(takeback.id) ?? takeback.at }))
    .sort((a, b) => a.at.getTime() - b.at.getTime());
}
