import { customAlphabet } from "nanoid";
import type Stripe from "stripe";
import type { Payer } from "@/generated/prisma/client";
import type { PaidPlanChoice } from "@/server/people/entitlements/plans";
import type { Actor } from "@/server/platform/actor";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { checkoutOrder, closeCheckouts } from "../checkout";
import { creditForFirstPurchase, startCheckout } from "../own-subscription";
import { ensurePayer } from "../payers";
import type { StripeTestClock } from "./test-clock";

const NAME = "Sample Buyer";
/** A reserved domain, where no mail can arrive. */
const ADDRESS = "sample-buyer@example.org";

const newCode = customAlphabet("BCDGHJKPQVWXZ", 12);

/** A made-up person with an affiliate's code, who is a customer on a test clock. */
export type Buyer = {
  platform: Platform;
  stripe: Stripe;
  clock: StripeTestClock;
  actor: Actor;
  payer: Payer;
  affiliateId: string;
  code: string;
  /** The subjects of the school's letters, which are kept here and never sent. */
  letters: string[];
};

export async function makeBuyer(
  school: Platform,
  stripe: Stripe,
  clock: StripeTestClock,
): Promise<Buyer> {
  const letters: string[] = [];
  const platform: Platform = {
    ...school,
    clock,
    mailer: { send: async ({ subject }) => void letters.push(subject) },
  };
  const { db } = platform;
  const code = newCode();
  const affiliate = await db.affiliate.create({
    data: {
      person: { create: { name: "Sample Affiliate" } },
      status: "approved",
      audience: "A sample class",
      payTo: "Nobody",
      code,
      appliedAt: clock.now(),
    },
  });
  const { id, name, isTeacher, isOperator, isGuest } = await db.person.create({
    data: { name: NAME, email: { create: { address: ADDRESS, verifiedAt: clock.now() } } },
  });
  const actor = { id, name, isTeacher, isOperator, isGuest, sessionId: "" };
  const customer = { name, email: ADDRESS, test_clock: clock.id };
  const payer = await ensurePayer(platform, { personId: id }, customer);
  return { platform, stripe, clock, actor, payer, affiliateId: affiliate.id, code, letters };
}

/** Has the school open its Checkout, and gives the amount that the page would ask for. */
export async function priceAtCheckout(
  buyer: Buyer,
  choice: PaidPlanChoice,
): Promise<number | null> {
  const { platform, stripe, actor, payer, code } = buyer;
  await startCheckout(platform, actor, { ...choice, code });
  const open = await stripe.checkout.sessions.list({ customer: payer.customerId, status: "open" });
  return found(open.data[0], "open Checkout").amount_total;
}

/** No call can complete a hosted Checkout, so this subscribes with what the school gives Checkout. */
export async function subscribe(
  { platform, stripe, actor, payer, code }: Buyer,
  choice: PaidPlanChoice,
  payment: Pick<Stripe.SubscriptionCreateParams, "payment_settings"> = {},
): Promise<Stripe.Subscription> {
  await closeCheckouts(stripe, payer);
  const credit = await creditForFirstPurchase(platform, actor.id, code);
  const order = await checkoutOrder(platform, stripe, payer, { ...choice, quantity: 1, credit });
  return stripe.subscriptions.create({
    ...(order.subscription_data as Stripe.SubscriptionCreateParams),
    customer: order.customer,
    items: order.line_items?.map(({ price, quantity }) => ({ price, quantity })),
    discounts: order.discounts,
    ...payment,
  });
}
