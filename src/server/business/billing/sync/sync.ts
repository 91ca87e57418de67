import type Stripe from "stripe";
import type { CommissionReason, PaidPlan, Payer } from "@/generated/prisma/client";
import { enterCommissions } from "@/server/business/affiliates/commissions";
import { creditSchema } from "@/server/business/affiliates/credit";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { completePurchase } from "../after-checkout";
import { paidPlanOfProduct } from "../catalog";
import { sendDueLetters } from "../letters/due-letters";
import {
  sendFailedFirstPaymentLetters,
  sendStoppedSubscriptionLetters,
  sendUnpaidLicenseLetters,
} from "../letters/nonpayment-letters";
import { askStripe, fromSeconds } from "../stripe";
import { CANCELED_WHILE_UNPAID, followUpsOf, runFollowUps } from "./follow-ups";
import { readCustomers, type CustomerRecord, type InvoiceWithTakebacks } from "./read-customer";
import { invoiceRow, subscriptionIdOf, subscriptionRow } from "./stripe-rows";

type CustomerRead = { thisRead: number; record: CustomerRecord };

/** A letter that is held stays owed, and goes with the next sync. */
type SyncOptions = { holdsLetters?: boolean };

/**
 * The only writer of subscriptions, invoices and commissions. It copies what Stripe says now, so
 * it may run at any time and any number of times: an event only says whom to read again.
 */
export async function syncPayer(
  platform: Platform,
  { id }: Pick<Payer, "id">,
  options: SyncOptions = {},
): Promise<void> {
  const reading = await read(platform, id);
  const followUps = followUpsOf(reading.record);
  if (followUps.length === 0) return apply(platform, id, reading, options);
  for (const followUp of followUps) {
    if (followUp.action !== "cancel" || followUp.comment !== CANCELED_WHILE_UNPAID) continue;
    const data = { cancelAsked: true };
    await platform.db.subscription.updateMany({ where: { id: followUp.id }, data });
  }
  try {
    await askStripe(platform, (stripe) => runFollowUps(stripe, followUps));
  } finally {
    await apply(platform, id, await read(platform, id), options);
  }
}

async function read(platform: Platform, id: string): Promise<CustomerRead> {
  const { customerId, formerCustomerIds, readsBegun } = await platform.db.payer.update({
    where: { id },
    data: { readsBegun: { increment: 1 } },
  });
  const customerIds = [customerId, ...formerCustomerIds];
  const record = await askStripe(platform, (stripe) => readCustomers(stripe, customerIds));
  return { thisRead: readsBegun, record };
}

async function apply(
  platform: Platform,
  id: string,
  { thisRead, record }: CustomerRead,
  { holdsLetters }: SyncOptions,
): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    // This also holds the payer's row, so two syncs never write at once.
    const newest = await tx.payer.updateMany({
      where: { id, readApplied: { lt: thisRead } },
      data: { readApplied: thisRead },
    });
    if (newest.count === 0) return;
    // Stripe still has the address of a deleted account.
    await tx.payer.updateMany({
      where: { id, NOT: { personId: null, organizationId: null } },
      data: { email: record.email },
    });
    await store(tx, id, record);
    await completePurchase(platform, tx, id);
    if (holdsLetters) return;
    await sendDueLetters(platform, tx, id);
    await sendFailedFirstPaymentLetters(platform, tx, record);
    await sendUnpaidLicenseLetters(platform, tx, id);
    await sendStoppedSubscriptionLetters(platform, tx, id);
  });
}

async function store(tx: Transaction, payerId: string, record: CustomerRecord): Promise<void> {
  for (const subscription of record.subscriptions) {
    const row = subscriptionRow(subscription, record.invoices);
    if (!row) continue;
    await tx.subscription.upsert({
      where: { id: row.id },
      create: { ...row, payerId },
      update: row,
    });
  }
  for (const invoice of record.invoices) {
    const row = invoiceRow(invoice);
    await tx.invoice.upsert({ where: { id: row.id }, create: { ...row, payerId }, update: row });
    const subscription = record.subscriptions.find(({ id }) => id === subscriptionIdOf(invoice));
    await creditAffiliate(tx, invoice, subscription?.metadata);
  }
}

async function creditAffiliate(
  tx: Transaction,
  invoice: InvoiceWithTakebacks,
  subscriptionMetadata: Stripe.Metadata | undefined,
): Promise<void> {
  const credit = creditSchema.safeParse(subscriptionMetadata).data;
  const { paid_at } = invoice.status_transitions;
  const plan = planBilledBy(invoice);
  if (!credit || !paid_at || !plan) return;

  const { amount_due: paidCents, total, total_excluding_tax } = invoice;
  const untaxedShare = total > 0 ? (total_excluding_tax ?? total) / total : 0;
  await enterCommissions(tx, credit, {
    invoiceId: invoice.id,
    plan,
    reason: reasonFor(invoice),
    paidAt: fromSeconds(paid_at),
    paidCents,
    beforeTaxCents: Math.round(paidCents * untaxedShare),
    takebacks: invoice.takebacks,
  });
}

/** From the invoice itself, because its subscription may have been upgraded since. */
function planBilledBy({ lines }: Stripe.Invoice): PaidPlan | null {
  const charged = lines.data.findLast(({ amount }) => amount > 0);
  return paidPlanOfProduct(charged?.pricing?.price_details?.product);
}

function reasonFor({ billing_reason }: Stripe.Invoice): CommissionReason {
  if (billing_reason === "subscription_create") return "purchase";
  return billing_reason === "subscription_update" ? "upgrade" : "renewal";
}
