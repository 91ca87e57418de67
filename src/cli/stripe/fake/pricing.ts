import { addMonths, find, listOf, stamp, type Account } from "./account";
import type { Invoice, Item, InvoiceLine, Price, Subscription } from "./objects";

/** What Stripe Tax would work out from an address. */
export const TAX_PERCENT = 8;

export type PriceChange = { price: Price; quantity: number; at: number; resetsAnchor: boolean };

export function endOfTerms(anchor: number, { recurring }: Price, terms: number): number {
  return addMonths(anchor, terms * (recurring.interval === "year" ? 12 : 1));
}

function amountOf({ price, quantity }: Pick<Item, "price" | "quantity">): number {
  const tier = price.hidden.tiers.find(({ up_to }) => up_to === null || quantity <= up_to);
  return quantity * (tier?.unit_amount ?? price.unit_amount ?? 0);
}

export function lineFor(
  { state }: Account,
  item: Pick<Item, "price" | "quantity">,
  period: InvoiceLine["period"],
  share = 1,
): InvoiceLine {
  const { price, quantity } = item;
  const what = `${quantity} × ${find(state.products, price.product).name}`;
  return {
    object: "line_item",
    amount: Math.round(amountOf(item) * share),
    description: share < 0 ? `Unused time on ${what}` : what,
    period,
    pricing: { price_details: { price: price.id, product: price.product } },
  };
}

type Term = { anchor: number; count: number; start: number; end: number };

/**
 * Every subscription here is in Stripe's default billing mode, flexible, where the anchor moves only
 * when asked. So a monthly plan that is made yearly runs to the anniversary of its anchor.
 */
export function termAfter({ now }: Account, subscription: Subscription, change: PriceChange): Term {
  const anchor = change.resetsAnchor ? now : subscription.billing_cycle_anchor;
  let count = 1;
  while (endOfTerms(anchor, change.price, count) <= now) count += 1;
  const start = endOfTerms(anchor, change.price, count - 1);
  return { anchor, count, start, end: endOfTerms(anchor, change.price, count) };
}

/** A credit for what is left of the present term, then what is left of the term at the new price. */
export function prorationLines(
  account: Account,
  subscription: Subscription,
  change: PriceChange,
): InvoiceLine[] {
  const [item] = subscription.items.data;
  const { current_period_start: start, current_period_end: end } = item;
  const { at } = change;
  const term = termAfter(account, subscription, change);
  const shareOfTerm = (term.end - at) / (term.end - term.start);
  return [
    lineFor(account, item, { start: at, end }, -(end - at) / (end - start)),
    lineFor(account, change, { start: at, end: term.end }, shareOfTerm),
  ];
}

/** A draft, not yet stored. */
export function draftInvoice(
  account: Account,
  subscription: Subscription,
  reason: Invoice["billing_reason"],
  lines: InvoiceLine[],
): Invoice {
  const customer = find(account.state.customers, subscription.customer);
  const { discount } = subscription.hidden;
  const percentOff = discount && account.now < discount.endsAt ? discount.percent : 0;
  const isTaxed = subscription.automatic_tax.enabled && customer.tax_exempt !== "exempt";

  const subtotal = lines.reduce((sum, { amount }) => sum + amount, 0);
  const beforeTax = subtotal - Math.round((subtotal * percentOff) / 100);
  const tax = isTaxed ? Math.round((beforeTax * TAX_PERCENT) / 100) : 0;
  return {
    ...stamp(account, "invoice", "in"),
    customer: customer.id,
    parent: {
      type: "subscription_details",
      subscription_details: { subscription: subscription.id },
    },
    number: null,
    status: "draft",
    status_transitions: {
      finalized_at: null,
      paid_at: null,
      voided_at: null,
      marked_uncollectible_at: null,
    },
    billing_reason: reason,
    collection_method: subscription.collection_method,
    lines: listOf(lines),
    subtotal,
    total_excluding_tax: beforeTax,
    total_taxes: isTaxed ? [{ amount: tax }] : [],
    total: beforeTax + tax,
    // A balance below zero is the customer's credit.
    amount_due: Math.max(0, beforeTax + tax + customer.balance),
    amount_paid: 0,
    post_payment_credit_notes_amount: 0,
    auto_advance: subscription.status !== "unpaid",
    attempt_count: 0,
    next_payment_attempt: null,
    due_date: null,
    custom_fields: subscription.invoice_settings.custom_fields,
    metadata: {},
    hosted_invoice_url: null,
    hidden: { payments: [] },
  };
}
