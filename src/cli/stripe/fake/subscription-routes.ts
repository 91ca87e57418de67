import { z } from "zod";
import { declined, emit, find, invalid, listOf, type Account } from "./account";
import type { Invoice, Subscription } from "./objects";
import { collect, endSubscription, finalize, markPaid, voidInvoice } from "./payments";
import type { PriceChange } from "./pricing";
import {
  automaticTax,
  flag,
  metadata,
  ofCustomer,
  page,
  route,
  text,
  where,
  whole,
  type Route,
} from "./route";
import { changeItem, invoiceForChange, nextInvoice, subscribe } from "./subscriptions";

const invoiceSettings = z.strictObject({
  custom_fields: z.union([
    z.array(z.strictObject({ name: text.max(40), value: text.max(140) })).max(4),
    z.literal("").transform(() => null),
  ]),
});
const itemChange = z.strictObject({
  items: z
    .tuple([
      z.strictObject({ id: text, price: text.optional(), quantity: whole.min(1).optional() }),
    ])
    .optional(),
  proration_behavior: z.literal("always_invoice").optional(),
  proration_date: whole.optional(),
  billing_cycle_anchor: z.strictObject({ type: z.literal("now") }).optional(),
});

function changeOf(
  account: Account,
  subscription: Subscription,
  {
    items,
    proration_behavior,
    proration_date,
    billing_cycle_anchor,
  }: z.infer<typeof itemChange> = {},
): PriceChange | null {
  if (!items) return null;
  if (!proration_behavior) throw invalid("The pretend Stripe prorates only with always_invoice.");
  if (billing_cycle_anchor && proration_date) {
    throw invalid("A proration date cannot be given when the anchor is reset to now.");
  }
  const [{ id, price, quantity }] = items;
  const item = find(subscription.items.data, id);
  return {
    price: price ? find(account.state.prices, price) : item.price,
    quantity: quantity ?? item.quantity,
    at: proration_date ?? account.now,
    resetsAnchor: billing_cycle_anchor !== undefined,
  };
}

function running({ state }: Account, id: string): Subscription {
  const subscription = find(state.subscriptions, id);
  if (subscription.status === "canceled") throw invalid("This subscription has been canceled.");
  return subscription;
}

function withPayments(invoice: Invoice): Invoice & { payments: object } {
  return { ...invoice, payments: listOf(invoice.hidden.payments) };
}

export const SUBSCRIPTION_ROUTES: Route[] = [
  route(
    "POST /v1/subscriptions",
    {
      customer: text,
      items: z.tuple([z.strictObject({ price: text, quantity: whole.min(1) })]),
      collection_method: z.literal("send_invoice").optional(),
      days_until_due: whole.min(1).optional(),
      payment_settings: z.strictObject({ payment_method_types: z.array(text) }).optional(),
      discounts: z.tuple([z.strictObject({ coupon: text })]).optional(),
      invoice_settings: invoiceSettings.optional(),
      automatic_tax: automaticTax,
      metadata,
    },
    (account, params) => {
      const { email, hidden } = find(account.state.customers, params.customer);
      const isInvoiced = params.collection_method !== undefined;
      if (isInvoiced !== (params.days_until_due !== undefined)) {
        throw invalid("days_until_due is for send_invoice, which needs it.");
      }
      if (isInvoiced && !email) {
        throw invalid("A customer needs an email address to be sent invoices.");
      }
      if (!isInvoiced && !hidden.paysBy) throw invalid("This customer has no payment method.");
      return subscribe(account, {
        customer: params.customer,
        ...params.items[0],
        coupon: params.discounts?.[0].coupon,
        daysUntilDue: params.days_until_due,
        customFields: params.invoice_settings?.custom_fields ?? undefined,
        metadata: params.metadata,
        collectsTax: params.automatic_tax?.enabled ?? false,
      });
    },
  ),

  route(
    "GET /v1/subscriptions",
    { ...ofCustomer, status: z.literal("all").optional() },
    ({ state }, { customer, status, ...params }) => {
      const shown = state.subscriptions.filter((each) => status || each.status !== "canceled");
      return page(where(shown, { customer }), params);
    },
  ),

  route("GET /v1/subscriptions/:id", {}, ({ state }, _, id) => find(state.subscriptions, id)),

  route(
    "POST /v1/subscriptions/:id",
    {
      ...itemChange.shape,
      payment_behavior: z.literal("error_if_incomplete").optional(),
      cancel_at_period_end: flag.optional(),
      cancel_at: z.literal("").optional(),
      invoice_settings: invoiceSettings.optional(),
    },
    (account, params, id) => {
      const subscription = running(account, id);
      const change = changeOf(account, subscription, params);
      if (change) changeItem(account, subscription, change, params.payment_behavior !== undefined);
      if (params.invoice_settings) subscription.invoice_settings = params.invoice_settings;
      if (params.cancel_at_period_end !== undefined || params.cancel_at === "") {
        const ends = params.cancel_at_period_end ?? false;
        subscription.cancel_at_period_end = ends;
        subscription.cancel_at = ends ? subscription.items.data[0].current_period_end : null;
      }
      emit(account, "customer.subscription.updated", subscription);
      return subscription;
    },
  ),

  route(
    "DELETE /v1/subscriptions/:id",
    { cancellation_details: z.strictObject({ comment: text }).optional() },
    (account, params, id) => {
      const subscription = running(account, id);
      endSubscription(
        account,
        subscription,
        "cancellation_requested",
        params.cancellation_details?.comment,
      );
      return subscription;
    },
  ),

  route(
    "GET /v1/invoices",
    { ...ofCustomer, expand: z.tuple([z.literal("data.payments")]).optional() },
    ({ state }, { customer, expand, ...params }) => {
      const invoices = where(state.invoices, { customer });
      return page(expand ? invoices.map(withPayments) : invoices, params);
    },
  ),

  route(
    "POST /v1/invoices/create_preview",
    { subscription: text, subscription_details: itemChange.optional() },
    (account, params) => {
      const subscription = running(account, params.subscription);
      const change = changeOf(account, subscription, params.subscription_details);
      if (change) return invoiceForChange(account, subscription, change);
      if (subscription.cancel_at) {
        throw invalid("There is no upcoming invoice.", { code: "invoice_upcoming_none" });
      }
      return nextInvoice(account, subscription);
    },
  ),

  route("GET /v1/invoices/:id", {}, ({ state }, _, id) => find(state.invoices, id)),

  route("POST /v1/invoices/:id", { metadata }, ({ state }, params, id) =>
    Object.assign(find(state.invoices, id), params),
  ),

  route("POST /v1/invoices/:id/void", {}, (account, _, id) => {
    const invoice = find(account.state.invoices, id);
    voidInvoice(account, invoice);
    return invoice;
  }),

  route("POST /v1/invoices/:id/send", {}, (account, _, id) => {
    const invoice = find(account.state.invoices, id);
    if (invoice.collection_method !== "send_invoice") {
      throw invalid("Only an invoice whose collection method is send_invoice can be sent.");
    }
    if (invoice.status === "draft") finalize(account, invoice);
    emit(account, "invoice.sent", invoice);
    return invoice;
  }),

  route(
    "POST /v1/invoices/:id/pay",
    { paid_out_of_band: z.literal("true").optional() },
    (account, params, id) => {
      const invoice = find(account.state.invoices, id);
      if (invoice.status !== "open" && invoice.status !== "uncollectible") {
        throw invalid(`This invoice is ${invoice.status}.`);
      }
      if (params.paid_out_of_band) markPaid(account, invoice);
      else collect(account, invoice);
      if (invoice.status_transitions.paid_at === null) throw declined();
      return invoice;
    },
  ),
];
