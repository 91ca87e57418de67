import type Stripe from "stripe";
import type { Subscription } from "@/generated/prisma/client";
import { HOUR } from "@/server/platform/clock";
import { AppError, isAppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { expectPurchase } from "./after-checkout";
import { currentSubscription, findPayer, type HeldSubscription, type PayerOwner } from "./payers";
import { partsOf, type PriceParts } from "./price-parts";
import { askStripe, askStripeOnce, fromSeconds, toSeconds } from "./stripe";
import { syncPayer } from "./sync/sync";

/** Otherwise a buyer could keep a preview from the last day of a term, and upgrade for nothing. */
const PREVIEW_LASTS = HOUR;

export type ItemChange = { price?: string; quantity?: number; beginsTerm?: boolean };

export type ChangePreview = {
  /** Asked for now, with tax, after taking off what is unused of the present term. */
  dueCents: number;
  /**
   * Kept toward the next invoice, when a lower price for each license outweighs the new licenses.
   */
  creditCents: number;
  parts: PriceParts;
  endsAt: string;
  /** Passed back with the change, so that the charge is just what the buyer was shown. */
  pricedAt: string;
};

export async function refreshOwner(platform: Platform, owner: PayerOwner): Promise<void> {
  const payer = platform.settings.billing && (await findPayer(platform.db, owner));
  if (payer) await syncPayer(platform, payer);
}

/** For a return from Checkout, which may come before Stripe's event. It outlasts a failing Stripe. */
export async function returnFromCheckout(platform: Platform, owner: PayerOwner): Promise<void> {
  await expectPurchase(platform, owner);
  await refreshOwner(platform, owner).catch((error: unknown) => {
    if (!isAppError(error) || error.kind !== "unavailable") throw error;
  });
}

/** Read afresh from Stripe, since a change must start from what is true. */
export async function subscriptionToChange(
  platform: Platform,
  owner: PayerOwner,
): Promise<HeldSubscription> {
  await refreshOwner(platform, owner);
  const subscription = await currentSubscription(platform.db, owner);
  if (subscription) return subscription;
  const running = { payer: owner, accessUntil: { gt: platform.clock.now() } };
  throw new AppError(
    "conflict",
    (await platform.db.subscription.count({ where: running })) > 0
      ? "This plan was canceled over a late payment, so it can't be changed or renewed. To carry on, please buy again."
      : "There is no paid plan here to change.",
  );
}

export async function previewChange(
  platform: Platform,
  subscription: Subscription,
  change: ItemChange,
): Promise<ChangePreview> {
  const pricedAt = presentIn(platform, subscription);
  const invoice = await askStripe(platform, (stripe) =>
    stripe.invoices.createPreview({
      subscription: subscription.id,
      subscription_details: prorated(subscription, change, pricedAt),
    }),
  );
  const { amount_due, total, lines } = invoice;
  return {
    parts: partsOf(invoice),
    dueCents: amount_due,
    creditCents: Math.max(0, -total),
    endsAt: fromSeconds(Math.max(...lines.data.map(({ period }) => period.end))).toISOString(),
    pricedAt: pricedAt.toISOString(),
  };
}

/**
 * Stripe prices a new term only from its own present, so the credit for unused time shrinks by a cent
 * or two an hour while a preview is on the screen.
 */
export async function requireSamePrice(
  platform: Platform,
  subscription: Subscription,
  change: ItemChange,
  shownCents: number | undefined,
): Promise<void> {
  if ((await previewChange(platform, subscription, change)).dueCents === shownCents) return;
  throw new AppError(
    "conflict",
    "The price has moved a little since you asked. Nothing has been charged. Please close this, and see the cost again.",
  );
}

/** A declined card leaves the subscription as it was. */
export async function applyChange(
  platform: Platform,
  subscription: HeldSubscription,
  change: ItemChange,
  pricedAt = presentIn(platform, subscription),
): Promise<void> {
  const { id, payer, byInvoice, periodStart } = subscription;
  const age = presentIn(platform, subscription).getTime() - pricedAt.getTime();
  if (age < 0 || age > PREVIEW_LASTS || pricedAt < periodStart) {
    throw new AppError("conflict", "That price is out of date. Please ask for it again.");
  }
  const update = {
    ...prorated(subscription, change, pricedAt),
    ...(!byInvoice && { payment_behavior: "error_if_incomplete" as const }),
  };
  await askStripeOnce(platform, `change:${id}`, async (stripe, once) => {
    await finalizeLatest(stripe, await stripe.subscriptions.update(id, update, once));
  });
  // A renewal letter that has gone out gave the old amount.
  await platform.db.subscription.update({ where: { id }, data: { renewalLetterFor: null } });
  await syncPayer(platform, payer);
}

/** Stripe would leave an invoice that is to be sent as a draft for an hour, with no number. */
export async function finalizeLatest(
  stripe: Stripe,
  { latest_invoice }: Stripe.Subscription,
): Promise<void> {
  if (typeof latest_invoice !== "string") return;
  if ((await stripe.invoices.retrieve(latest_invoice)).status !== "draft") return;
  await stripe.invoices.sendInvoice(latest_invoice);
}

/**
 * Access lasts through the paid term. A card plan that is not paid up has none left, and ends now.
 */
export async function cancelSubscription(platform: Platform, owner: PayerOwner): Promise<void> {
  const { db } = platform;
  await refreshOwner(platform, owner);
  const subscription = await currentSubscription(db, owner);
  if (!subscription) {
    // An earlier press may have ended it, and lost its reply.
    if (await db.subscription.count({ where: { payer: owner } })) return;
    throw new AppError("conflict", "There is no paid plan here to cancel.");
  }
  const { id, status, byInvoice, renews, payer } = subscription;
  const endsNow = !byInvoice && status !== "active" && status !== "trialing";
  if (!renews && !endsNow) return;

  if (endsNow) await db.subscription.update({ where: { id }, data: { cancelAsked: true } });
  await askStripe(platform, (stripe) =>
    endsNow
      ? stripe.subscriptions.cancel(id)
      : stripe.subscriptions.update(id, { cancel_at_period_end: true }),
  );
  await syncPayer(platform, payer);
}

export async function resumeSubscription(platform: Platform, owner: PayerOwner): Promise<void> {
  const { id, payer } = await subscriptionToChange(platform, owner);
  await askStripe(platform, async (stripe) => {
    // The portal cancels by setting a date, where we set the flag.
    const { cancel_at_period_end: isFlagged } = await stripe.subscriptions.retrieve(id);
    const undo = isFlagged ? { cancel_at_period_end: false } : { cancel_at: "" as const };
    await stripe.subscriptions.update(id, undo);
  });
  await syncPayer(platform, payer);
}

/** Stripe refuses a date before the term began, and its clock may be ahead of ours. */
function presentIn({ clock }: Platform, { periodStart }: Subscription): Date {
  return fromSeconds(Math.max(toSeconds(clock.now()), toSeconds(periodStart)));
}

/** A longer interval keeps its old anchor unless it is reset, and a reset can't be given a date. */
function prorated(
  { itemId }: Subscription,
  { beginsTerm, ...item }: ItemChange,
  pricedAt: Date,
): Pick<Stripe.SubscriptionUpdateParams, "proration_date" | "billing_cycle_anchor"> & {
  items: { id: string; price?: string; quantity?: number }[];
  proration_behavior: "always_invoice";
} {
  return {
    items: [{ id: itemId, ...item }],
    proration_behavior: "always_invoice",
    ...(beginsTerm
      ? { billing_cycle_anchor: { type: "now" } }
      : { proration_date: toSeconds(pricedAt) }),
  };
}
