// The time between a buyer's paying and our reading of it, which is long when Stripe is failing.
import { makeTeachers } from "@/server/people/accounts/own-account";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { currentSubscription, findPayer, type PayerOwner } from "./payers";

/** For a return from Checkout, before Stripe is read. The next good reading clears it. */
export async function expectPurchase({ db }: Platform, owner: PayerOwner): Promise<void> {
  await db.payer.updateMany({ where: owner, data: { expectsPurchase: true } });
}

/** Whether a purchase has been reported that we have not been able to read from Stripe yet. */
export async function isConfirmingPurchase(tx: Transaction, owner: PayerOwner): Promise<boolean> {
  const payer = await findPayer(tx, owner);
  if (!payer || (await currentSubscription(tx, owner))) return false;
  if (payer.expectsPurchase) return true;
  const unread = await tx.stripeEvent.count({
    where: { customerId: payer.customerId, type: "checkout.session.completed", handledAt: null },
  });
  return unread > 0;
}

/** For the transaction that has just stored what Stripe says. */
export async function completePurchase(
  { clock }: Platform,
  tx: Transaction,
  id: string,
): Promise<void> {
  await tx.payer.update({ where: { id }, data: { expectsPurchase: false } });
  const paidFor = { plan: "teacher", accessUntil: { gt: clock.now() } } as const;
  await makeTeachers(tx, { payer: { id, subscriptions: { some: paidFor } } });
}
