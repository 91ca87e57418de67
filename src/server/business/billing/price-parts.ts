import type Stripe from "stripe";

/** What an invoice adds to the price of what is bought, to reach the amount that is due. */
export type PriceParts = {
  /** The unused time on what was paid for before. Never above zero. */
  unusedCents: number;
  taxCents: number;
  /** Below zero when earlier credit is used, and above zero when credit is kept for later. */
  balanceCents: number;
};

export function partsOf({ lines, total, total_taxes, amount_due }: Stripe.Invoice): PriceParts {
  return {
    unusedCents: lines.data.reduce((sum, { amount }) => sum + Math.min(0, amount), 0),
    taxCents: (total_taxes ?? []).reduce((sum, { amount }) => sum + amount, 0),
    balanceCents: amount_due - total,
  };
}
