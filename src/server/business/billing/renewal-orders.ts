// Stripe prints the number that a subscription holds on every invoice that it makes. So the
// subscription holds only the next renewal's, except for the moment in which an order is invoiced.
import type Stripe from "stripe";
import { z } from "zod";
import type { Subscription } from "@/generated/prisma/client";
import { AppError } from "@/server/platform/errors";
import { defineJob } from "@/server/platform/jobs/jobs";
import type { Platform } from "@/server/platform/platform";
import { subscriptionToChange } from "./changes";
import { renewalOrderOf } from "./invoices";
import { NOT_ENDED } from "./payers";
import { askStripe } from "./stripe";
import { PURCHASE_ORDER_FIELD } from "./sync/stripe-rows";

/** `renewsAt` is the date that was on the screen, so a late number can't land on the year after. */
export type RenewalOrder = {
  organizationId: string;
  purchaseOrder: string | null;
  renewsAt: string;
};

export async function saveRenewalOrder(
  platform: Platform,
  { organizationId, purchaseOrder, renewsAt }: RenewalOrder,
): Promise<void> {
  const subscription = await subscriptionToChange(platform, { organizationId });
  if (!subscription.byInvoice) {
    throw new AppError("conflict", "Your seats are paid by card, so they need no purchase order.");
  }
  if (subscription.periodEnd > new Date(renewsAt)) {
    throw new AppError(
      "conflict",
      "Your seats have already renewed, and that invoice can't be changed. Please write the number on your check.",
    );
  }
  await sendRenewalOrder(platform, subscription, purchaseOrder);
}

/** Puts an order's number on the invoice that `makeInvoice` causes, and on no other. */
export async function underPurchaseOrder(
  platform: Platform,
  { id }: Subscription,
  purchaseOrder: string,
  makeInvoice: () => Promise<void>,
): Promise<void> {
  try {
    await showOnInvoices(platform, id, purchaseOrder);
    await makeInvoice();
  } finally {
    await restoreRenewalOrder(platform, id);
  }
}

export async function restoreRenewalOrder(platform: Platform, id: string): Promise<void> {
  const subscription = await platform.db.subscription.findFirst({ where: { id, ...NOT_ENDED } });
  if (subscription) await sendRenewalOrder(platform, subscription, renewalOrderOf(subscription));
}

export const restoreRenewalOrderJob = defineJob({
  name: "restore-renewal-order",
  data: z.object({ id: z.string() }),
  run: (platform, { id }) => restoreRenewalOrder(platform, id),
});

/** Finds each number whose renewal has passed, and each that Stripe may hold by mistake. */
export const renewalOrdersJob = defineJob({
  name: "renewal-orders",
  data: z.object({}),
  cron: "40 7 * * *",
  async run({ settings, db, jobs }) {
    if (!settings.billing) return;
    const isSpent = { renewalOrderFor: { lt: db.subscription.fields.periodEnd } };
    const stale = await db.subscription.findMany({
      where: { byInvoice: true, ...NOT_ENDED, OR: [isSpent, { isRenewalOrderSent: false }] },
      select: { id: true },
    });
    for (const subscription of stale) await jobs.send(restoreRenewalOrderJob, subscription);
  },
});

export function purchaseOrderFields(purchaseOrder: string): {
  custom_fields: Stripe.Invoice.CustomField[];
} {
  return { custom_fields: [{ name: PURCHASE_ORDER_FIELD, value: purchaseOrder }] };
}

async function sendRenewalOrder(
  platform: Platform,
  { id, periodEnd }: Subscription,
  renewalOrder: string | null,
): Promise<void> {
  await showOnInvoices(platform, id, renewalOrder);
  const renewalOrderFor = renewalOrder ? periodEnd : null;
  await platform.db.subscription.update({
    where: { id },
    data: { renewalOrder, renewalOrderFor, isRenewalOrderSent: true },
  });
}

async function showOnInvoices(
  platform: Platform,
  id: string,
  purchaseOrder: string | null,
): Promise<void> {
  await platform.db.subscription.update({ where: { id }, data: { isRenewalOrderSent: false } });
  await askStripe(platform, (stripe) =>
    stripe.subscriptions.update(id, {
      invoice_settings: purchaseOrder ? purchaseOrderFields(purchaseOrder) : { custom_fields: "" },
    }),
  );
}
