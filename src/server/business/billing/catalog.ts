import type Stripe from "stripe";
import type { PaidPlan } from "@/generated/prisma/enums";
import { DISCOUNT_PERCENT } from "@/server/business/affiliates/terms";
import { INTERVALS, PERSONAL_PAID_PLANS } from "@/server/people/entitlements/inputs";
import {
  PRICING_PLAN_NAMES,
  PRICE_CENTS,
  LICENSE_TIERS,
  type Interval,
} from "@/server/people/entitlements/plans";
import { AppError } from "@/server/platform/errors";
import { everyPage } from "./stripe";

const PAID_PLANS: PaidPlan[] = [...PERSONAL_PAID_PLANS, "seats"];
const OURS = { app: "fourteen" };

export const COUPON_ID = `fourteen_first_year_${DISCOUNT_PERCENT}`;

function productId(plan: PaidPlan): string {
  return `fourteen_${plan}`;
}

/** Null for anything else that the same Stripe account sells. */
export function paidPlanOfProduct(id: string | null | undefined): PaidPlan | null {
  return PAID_PLANS.find((plan) => productId(plan) === id) ?? null;
}

type OurPrice = Stripe.PriceCreateParams & { lookup_key: string };

/** The amounts are in the look-up key, so a new amount is a new price and old subscribers keep theirs. */
function priceFor(plan: PaidPlan, interval: Interval): OurPrice {
  const common = {
    product: productId(plan),
    currency: "usd",
    recurring: { interval },
    tax_behavior: "exclusive",
  };
  const prefix = `${productId(plan)}_${interval}`;
  if (plan !== "seats") {
    const cents = PRICE_CENTS[plan][interval];
    return { ...common, lookup_key: `${prefix}_${cents}`, unit_amount: cents };
  }
  return {
    ...common,
    lookup_key: [prefix, ...LICENSE_TIERS.map(({ from, cents }) => `${from}at${cents}`)].join("_"),
    billing_scheme: "tiered",
    tiers_mode: "volume",
    tiers: LICENSE_TIERS.map(({ cents }, index) => {
      const next = LICENSE_TIERS.at(index + 1);
      return { unit_amount: cents, up_to: next ? next.from - 1 : "inf" };
    }),
  };
}

async function findPrice(stripe: Stripe, { lookup_key }: OurPrice): Promise<string | undefined> {
  const { data } = await stripe.prices.list({ lookup_keys: [lookup_key], active: true });
  return data[0]?.id;
}

async function findPortal(stripe: Stripe): Promise<string | undefined> {
  const all = await everyPage(stripe.billingPortal.configurations.list({ active: true }));
  return all.find(({ metadata }) => metadata?.app === OURS.app)?.id;
}

function setUpAlready(id: string | undefined): string {
  if (id) return id;
  throw new AppError(
    "unavailable",
    "This school isn't ready to take payments. Its operator needs to run “fourteen stripe setup”.",
  );
}

export async function priceId(stripe: Stripe, plan: PaidPlan, interval: Interval): Promise<string> {
  return setUpAlready(await findPrice(stripe, priceFor(plan, interval)));
}

export async function portalId(stripe: Stripe): Promise<string> {
  return setUpAlready(await findPortal(stripe));
}

export type SetupStep = { thing: string; wasMade: boolean };

/** Makes whatever the Stripe account lacks, and leaves alone what it has. */
export async function setUpStripe(stripe: Stripe): Promise<SetupStep[]> {
  const steps: SetupStep[] = [];
  async function ensure(thing: string, has: unknown, make: () => Promise<unknown>): Promise<void> {
    if (!has) await make();
    steps.push({ thing, wasMade: !has });
  }

  const products = await everyPage(stripe.products.list({ ids: PAID_PLANS.map(productId) }));
  for (const plan of PAID_PLANS) {
    const id = productId(plan);
    const existing = products.find((product) => product.id === id);
    await ensure(`product ${id}`, existing, () =>
      stripe.products.create({ id, name: PRICING_PLAN_NAMES[plan] }),
    );
    for (const interval of plan === "seats" ? (["year"] as const) : INTERVALS) {
      const price = priceFor(plan, interval);
      await ensure(`price ${price.lookup_key}`, await findPrice(stripe, price), () =>
        stripe.prices.create({ ...price, transfer_lookup_key: true }),
      );
    }
  }

  const coupon = (await everyPage(stripe.coupons.list())).find(({ id }) => id === COUPON_ID);
  await ensure(`coupon ${COUPON_ID}`, coupon, () =>
    stripe.coupons.create({
      id: COUPON_ID,
      name: `${DISCOUNT_PERCENT}% off the first year`,
      percent_off: DISCOUNT_PERCENT,
      duration: "repeating",
      duration_in_months: 12,
    }),
  );

  await ensure("customer portal", await findPortal(stripe), () =>
    stripe.billingPortal.configurations.create({
      metadata: OURS,
      features: {
        customer_update: { enabled: true, allowed_updates: ["name", "email", "address"] },
        invoice_history: { enabled: true },
        payment_method_update: { enabled: true },
        subscription_cancel: { enabled: true, mode: "at_period_end" },
        // The portal can't know how many licenses are in use, and shows no preview of ours.
        subscription_update: { enabled: false },
      },
    }),
  );
  return steps;
}
