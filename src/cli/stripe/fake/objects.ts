// Each object has the fields of Stripe's own that Fourteen reads, typed from the SDK. What is kept
// under `hidden` is the fake's own bookkeeping, and is never sent.
import type Stripe from "stripe";

type Shape<Real, Fields extends keyof Real> = Pick<Real, Fields> & Stored<Real>;
type Stored<Real> = Pick<Real, Extract<keyof Real, "id" | "object" | "created" | "livemode">>;
export type List<Item> = Stripe.ApiList<Item>;

/** A bank debit takes three days to succeed or fail. */
export type WayToPay = "card" | "declinedCard" | "bankDebit" | "failingBankDebit";

export type Customer = Shape<
  Stripe.Customer,
  "name" | "email" | "balance" | "metadata" | "tax_exempt"
> & {
  address: Partial<Stripe.Address> | null;
  test_clock?: string;
  hidden: { paysBy: WayToPay | null; isDeleted?: boolean };
};

export type PaymentMethod = Stored<Stripe.PaymentMethod> & {
  customer: string;
  hidden: { paysBy: WayToPay };
};

export type SetupIntent = Shape<Stripe.SetupIntent, "status"> & {
  customer: string;
  payment_method: string;
};

export type TestClock = Shape<
  Stripe.TestHelpers.TestClock,
  "name" | "frozen_time" | "status" | "status_details"
>;

export type Product = Shape<Stripe.Product, "name" | "active">;

export type Price = Shape<
  Stripe.Price,
  "active" | "currency" | "lookup_key" | "unit_amount" | "billing_scheme" | "tiers_mode"
> & {
  product: string;
  recurring: Pick<Stripe.Price.Recurring, "interval">;
  hidden: { tiers: Pick<Stripe.Price.Tier, "up_to" | "unit_amount">[] };
};

export type Coupon = Shape<
  Stripe.Coupon,
  "name" | "percent_off" | "duration" | "duration_in_months"
>;

export type Item = Shape<Stripe.SubscriptionItem, "current_period_start" | "current_period_end"> & {
  price: Price;
  quantity: number;
};

export type Subscription = Shape<
  Stripe.Subscription,
  | "status"
  | "collection_method"
  | "days_until_due"
  | "billing_cycle_anchor"
  | "start_date"
  | "cancel_at"
  | "cancel_at_period_end"
  | "ended_at"
  | "metadata"
> & {
  customer: string;
  latest_invoice: string | null;
  items: List<Item> & { data: [Item] };
  automatic_tax: Pick<Stripe.Subscription.AutomaticTax, "enabled">;
  invoice_settings: Pick<Stripe.Subscription.InvoiceSettings, "custom_fields">;
  cancellation_details: Pick<Stripe.Subscription.CancellationDetails, "reason" | "comment">;
  hidden: { terms: number; discount: { percent: number; endsAt: number } | null };
};

export type InvoiceLine = Pick<
  Stripe.InvoiceLineItem,
  "object" | "amount" | "description" | "period"
> & {
  pricing: { price_details: Stripe.InvoiceLineItem.Pricing.PriceDetails };
};

export type InvoicePayment = Pick<Stripe.InvoicePayment, "object" | "status" | "payment">;

export type Invoice = Shape<
  Stripe.Invoice,
  | "number"
  | "status"
  | "status_transitions"
  | "billing_reason"
  | "collection_method"
  | "subtotal"
  | "total_excluding_tax"
  | "total"
  | "amount_due"
  | "amount_paid"
  | "post_payment_credit_notes_amount"
  | "auto_advance"
  | "attempt_count"
  | "next_payment_attempt"
  | "due_date"
  | "custom_fields"
  | "metadata"
  | "hosted_invoice_url"
> & {
  customer: string;
  parent: Pick<Stripe.Invoice.Parent, "type"> & { subscription_details: { subscription: string } };
  lines: List<InvoiceLine>;
  total_taxes: Pick<Stripe.Invoice.TotalTax, "amount">[];
  hidden: { payments: InvoicePayment[] };
};

export type Charge = Shape<
  Stripe.Charge,
  "amount" | "amount_refunded" | "paid" | "status" | "refunded" | "disputed"
> & { customer: string; payment_intent: string };

export type Refund = Shape<Stripe.Refund, "amount" | "status"> & { charge: string };

export type Dispute = Shape<Stripe.Dispute, "amount" | "status"> & {
  charge: string;
  balance_transactions: Pick<Stripe.BalanceTransaction, "amount" | "created">[];
};

export type CreditNote = Shape<
  Stripe.CreditNote,
  "amount" | "post_payment_amount" | "out_of_band_amount" | "refunds" | "status"
> & { customer: string; invoice: string };

/** What a subscription is made from, whether by Checkout or by the API. */
export type Order = {
  customer: string;
  price: string;
  quantity: number;
  metadata: Stripe.Metadata;
  collectsTax: boolean;
  coupon?: string;
  daysUntilDue?: number;
  customFields?: Stripe.Invoice.CustomField[];
};

export type CheckoutSession = Shape<
  Stripe.Checkout.Session,
  "mode" | "status" | "payment_status" | "url" | "metadata" | "expires_at" | "amount_total"
> & {
  customer: string;
  subscription: string | null;
  success_url: string;
  cancel_url: string;
  hidden: { order: Order };
};

export type PortalConfiguration = Shape<Stripe.BillingPortal.Configuration, "active" | "metadata">;

export type PortalSession = Shape<Stripe.BillingPortal.Session, "url" | "customer"> & {
  return_url: string;
};

export type Event = Shape<Stripe.Event, "type"> & { data: { object: object } };

export type Reply = { status: number; body: string };

export const DELIVERIES = ["promptly", "twice", "backward", "held", "dropped"] as const;

/** Plain JSON, so that it can be saved. Every list is oldest first. */
export type State = {
  customers: Customer[];
  paymentMethods: PaymentMethod[];
  setupIntents: SetupIntent[];
  testClocks: TestClock[];
  products: Product[];
  prices: Price[];
  coupons: Coupon[];
  subscriptions: Subscription[];
  invoices: Invoice[];
  charges: Charge[];
  refunds: Refund[];
  disputes: Dispute[];
  creditNotes: CreditNote[];
  checkouts: CheckoutSession[];
  portalConfigurations: PortalConfiguration[];
  portalSessions: PortalSession[];
  /** Those of the last 30 days, delivered or not. */
  events: Event[];
  outbox: Event[];
  replies: { key: string; request: string; created: number; reply: Reply }[];
  delivery: (typeof DELIVERIES)[number];
  /** The dashboard's setting for what is never paid. Licenses by invoice follow only `unpaid`. */
  givesUpAs: "canceled" | "unpaid";
  secondsAhead: number;
};

function emptyState(): State {
  return {
    customers: [],
    paymentMethods: [],
    setupIntents: [],
    testClocks: [],
    products: [],
    prices: [],
    coupons: [],
    subscriptions: [],
    invoices: [],
    charges: [],
    refunds: [],
    disputes: [],
    creditNotes: [],
    checkouts: [],
    portalConfigurations: [],
    portalSessions: [],
    events: [],
    outbox: [],
    replies: [],
    delivery: "promptly",
    givesUpAs: "canceled",
    secondsAhead: 0,
  };
}

/** A data folder may hold a state that was saved without some of these fields. */
export function completed(saved: Partial<State> = {}): State {
  const state = { ...emptyState(), ...saved };
  for (const dispute of state.disputes) dispute.balance_transactions ??= [];
  for (const invoice of state.invoices) {
    invoice.auto_advance ??= true;
    invoice.post_payment_credit_notes_amount ??= 0;
  }
  return state;
}
