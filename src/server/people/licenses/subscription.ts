import type { Subscription } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";

/** The subscription that pays for an organization's licenses now. Billing writes these rows. */
export function licenseSubscription(
  tx: Transaction,
  organizationId: string,
  now: Date,
): Promise<Subscription | null> {
  return tx.subscription.findFirst({
    where: { payer: { organizationId }, plan: "seats", accessUntil: { gt: now } },
    orderBy: { startedAt: "desc" },
  });
}
