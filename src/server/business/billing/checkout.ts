import type Stripe from "stripe";
import type { PaidPlan, Payer } from "@/generated/prisma/client";
import type { Credit } from "@/server/business/affiliates/credit";
import type { Interval } from "@/server/people/entitlements/plans";
import { billingSettings } from "@/server/platform/billing-settings";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { COUPON_ID, priceId } from "./catalog";
import { NOT_ENDED } from "./payers";
import { askStripeOnce, everyPage } from "./stripe";
import { syncPayer } from "./sync/sync";

type Purchase = {
  plan: PaidPlan;
  interval: Interval;
  quantity: number;
  credit: Credit | null;
  /** Where the buyer comes back to. After a payment, it has `?checkout=done` added. */
  returnPath: string;
};

/** A payer has one open Checkout at most, so that two tabs can't buy two plans. */
export function openCheckout(
  platform: Platform,
  payer: Payer,
  purchase: Purchase,
): Promise<{ url: string }> {
  const { plan, interval, quantity, credit, returnPath } = purchase;
  const summary = [plan, interval, quantity, credit?.affiliateId, credit?.basis].join();
  const returnUrl = `${platform.settings.appUrl}${returnPath}`;

  return askStripeOnce(platform, `checkout:${payer.id}`, async (stripe, once) => {
    const same = await closeCheckouts(stripe, payer, summary);
    await requireNoSubscription(platform, payer);
    const session =
      same ??
      (await stripe.checkout.sessions.create(
        {
          ...(await checkoutOrder(platform, stripe, payer, purchase)),
          mode: "subscription",
          metadata: { summary },
          success_url: `${returnUrl}?checkout=done`,
          cancel_url: returnUrl,
        },
        once,
      ));
    return { url: found(session.url, "checkout page") };
  });
}

/** The parameters from which Checkout makes the subscription. */
export async function checkoutOrder(
  platform: Platform,
  stripe: Stripe,
  { customerId }: Payer,
  { plan, interval, quantity, credit }: Omit<Purchase, "returnPath">,
): Promise<Stripe.Checkout.SessionCreateParams> {
  return {
    customer: customerId,
    line_items: [{ price: await priceId(stripe, plan, interval), quantity }],
    ...(credit && {
      discounts: [{ coupon: COUPON_ID }],
      subscription_data: { metadata: credit },
    }),
    ...(billingSettings(platform).collectsTax && {
      automatic_tax: { enabled: true },
      customer_update: { address: "auto" },
    }),
  };
}

/** Expires the payer's open Checkouts, except the one for this same purchase, which it returns. */
export async function closeCheckouts(
  stripe: Stripe,
  { customerId }: Payer,
  summary?: string,
): Promise<Stripe.Checkout.Session | undefined> {
  const open = await everyPage(
    stripe.checkout.sessions.list({ customer: customerId, status: "open" }),
  );
  const same = summary ? open.find(({ metadata }) => metadata?.summary === summary) : undefined;
  for (const session of open) {
    if (session !== same) await stripe.checkout.sessions.expire(session.id);
  }
  return same;
}

/** Asks Stripe first, since the buyer may have paid a moment ago. */
export async function requireNoSubscription(platform: Platform, payer: Payer): Promise<void> {
  await syncPayer(platform, payer);
  if ((await platform.db.subscription.count({ where: { payerId: payer.id, ...NOT_ENDED } })) > 0) {
    throw new AppError(
      "conflict",
      payer.organizationId
        ? "This organization already has seats. Please add to those instead."
        : "You already have a plan. You can change it under Plan and billing, in your account.",
    );
  }
}
