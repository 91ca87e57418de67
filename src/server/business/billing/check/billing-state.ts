import { entitlementsOf } from "@/server/people/entitlements/entitlements";
import { refreshOwner } from "../changes";
import type { Buyer } from "./buyer";

/** What the school has stored about a buyer. Amounts are in cents, and lists are oldest first. */
export type BillingState = {
  plan: string;
  /** Stripe's word for the subscription. */
  status: string | undefined;
  interval: string | undefined;
  termEnds: Date | undefined;
  accessEnds: Date | null | undefined;
  paidCents: number[];
  unpaidCents: number[];
  refundedCents: number;
  commissionCents: number;
  letters: number;
};

/** Syncs as an event would have the school do, runs the jobs that follow, and reads its rows. */
export async function billingStateOf(buyer: Buyer): Promise<BillingState> {
  const { platform, actor, payer, affiliateId, letters } = buyer;
  const { db, jobs } = platform;
  await refreshOwner(platform, { personId: actor.id });
  await jobs.drain(platform);

  const where = { payerId: payer.id };
  const subscription = await db.subscription.findFirst({ where });
  const invoices = await db.invoice.findMany({ where, orderBy: { issuedAt: "asc" } });
  const earned = await db.commission.aggregate({ where: { affiliateId }, _sum: { cents: true } });
  function amountsOf(status: string): number[] {
    return invoices.filter((invoice) => invoice.status === status).map(({ dueCents }) => dueCents);
  }
  return {
    plan: (await entitlementsOf(platform, actor)).plan,
    status: subscription?.status,
    interval: subscription?.interval,
    termEnds: subscription?.periodEnd,
    accessEnds: subscription?.accessUntil,
    paidCents: amountsOf("paid"),
    unpaidCents: amountsOf("open"),
    refundedCents: invoices.reduce((sum, { refundedCents }) => sum + refundedCents, 0),
    commissionCents: earned._sum.cents ?? 0,
    letters: letters.length,
  };
}
