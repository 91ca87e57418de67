import type Stripe from "stripe";
import type { Invoice, Subscription } from "@/generated/prisma/client";
import { accessUntil } from "./access-until";
import { planOfProduct } from "./catalog";
import type { InvoiceWithTakebacks } from "./read-customer";
import { fromSeconds, idOf } from "./stripe";

export const PURCHASE_ORDER_FIELD = "Purchase order";

type SubscriptionRow = Omit<
  Subscription,
  | "payerId"
  | "renewalNoticeFor"
  | "overdueNoticeFor"
  | "renewalOrder"
  | "renewalOrderFor"
  | "isRenewalOrderSent"
  | "endNoticeOwed"
  | "cancelNoticeSent"
  | "cancelAsked"
>;

export function subscriptionIdOf({ parent }: Stripe.Invoice): string | null {
  return idOf(parent?.subscription_details?.subscription);
}

/** Null for a subscription to something that is not ours. */
export function subscriptionRow(
  subscription: Stripe.Subscription,
  customersInvoices: Stripe.Invoice[],
): SubscriptionRow | null {
  const { id, status } = subscription;
  const item = subscription.items.data[0];
  const plan = item && planOfProduct(idOf(item.price.product));
  if (!item || !plan) return null;

  const invoices = customersInvoices.filter((invoice) => subscriptionIdOf(invoice) === id);
  const isOverdue = status === "past_due" || status === "unpaid";
  const isSetToEnd = subscription.cancel_at_period_end || subscription.cancel_at !== null;
  const terms = {
    status,
    byInvoice: subscription.collection_method === "send_invoice",
    renews: !isSetToEnd && status !== "canceled",
    periodEnd: fromSeconds(item.current_period_end),
    overdueSince: isOverdue
      ? fromSeconds(firstMissed(invoices) ?? item.current_period_start)
      : null,
  };
  return {
    ...terms,
    id,
    itemId: item.id,
    plan,
    interval: item.price.recurring?.interval === "month" ? "month" : "year",
    quantity: item.quantity ?? 1,
    startedAt: fromSeconds(subscription.start_date),
    periodStart: fromSeconds(item.current_period_start),
    accessUntil: accessUntil({
      ...terms,
      hasBeenPaid: invoices.some((invoice) => invoice.status === "paid"),
      endedForNonpayment: subscription.cancellation_details?.reason === "payment_failed",
    }),
  };
}

/** The first unpaid invoice since she last paid, so that a second failure starts no second grace. */
function firstMissed(invoices: Stripe.Invoice[]): number | undefined {
  const paid = invoices.filter(({ status }) => status === "paid");
  const lastPaid = Math.max(0, ...paid.map(({ created }) => created));
  const missed = invoices.filter(({ status, created }) => status === "open" && created >= lastPaid);
  return missed.map(({ due_date, created }) => due_date ?? created).sort((a, b) => a - b)[0];
}

export function invoiceRow(invoice: InvoiceWithTakebacks): Omit<Invoice, "payerId"> {
  const { finalized_at, paid_at } = invoice.status_transitions;
  const refunds = invoice.takebacks.filter(
    ({ kind, wasUndone }) => kind === "refund" && !wasUndone,
  );
  return {
    id: invoice.id,
    subscriptionId: subscriptionIdOf(invoice),
    number: invoice.number ?? invoice.id,
    status: invoice.status ?? "open",
    dueCents: invoice.amount_due,
    taxCents: (invoice.total_taxes ?? []).reduce((sum, { amount }) => sum + amount, 0),
    refundedCents: refunds.reduce((sum, { cents }) => sum + cents, 0),
    purchaseOrder:
      invoice.custom_fields?.find(({ name }) => name === PURCHASE_ORDER_FIELD)?.value ?? null,
    checkNumber: invoice.metadata?.checkNumber ?? null,
    pageUrl: invoice.hosted_invoice_url ?? null,
    issuedAt: fromSeconds(finalized_at ?? invoice.created),
    dueAt: invoice.due_date ? fromSeconds(invoice.due_date) : null,
    paidAt: paid_at ? fromSeconds(paid_at) : null,
  };
}
