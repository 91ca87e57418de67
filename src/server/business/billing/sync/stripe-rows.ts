import type Stripe from "stripe";
import type { Invoice, Subscription } from "@/generated/prisma/client";
import type { Takeback } from "@/server/business/affiliates/commissions";
import { paidPlanOfProduct } from "../catalog";
import { fromSeconds, idOf } from "../stripe";
import { accessUntil } from "./access-until";
import type { InvoiceWithTakebacks } from "./read-customer";

export const PURCHASE_ORDER_FIELD = "Purchase order";

/** Left on a subscription that the school cancels because Stripe would not. */
export const NEVER_PAID = "Ended by Fourteen: its renewal was never paid.";

/** A payment can arrive between the reading that finds a plan unpaid and the request that ends it. */
const SECONDS_TO_CANCEL = 60;

type SubscriptionRow = Omit<
  Subscription,
  | "payerId"
  | "renewalLetterFor"
  | "overdueLetterFor"
  | "renewalOrder"
  | "renewalOrderFor"
  | "isRenewalOrderSent"
  | "endLetterOwed"
  | "cancelLetterSent"
  | "cancelAsked"
>;

export function subscriptionIdOf({ parent }: Stripe.Invoice): string | null {
  return idOf(parent?.subscription_details?.subscription);
}

export function invoicesFor<Each extends Stripe.Invoice>(
  { id }: Stripe.Subscription,
  invoices: Each[],
): Each[] {
  return invoices.filter((invoice) => subscriptionIdOf(invoice) === id);
}

export function isOurs({ items }: Stripe.Subscription): boolean {
  return paidPlanOfProduct(idOf(items.data[0]?.price.product)) !== null;
}

/** Null for a subscription to something that is not ours. */
export function subscriptionRow(
  subscription: Stripe.Subscription,
  customersInvoices: InvoiceWithTakebacks[],
): SubscriptionRow | null {
  const { id, status } = subscription;
  const item = subscription.items.data[0];
  const plan = item && paidPlanOfProduct(idOf(item.price.product));
  if (!item || !plan) return null;

  const invoices = invoicesFor(subscription, customersInvoices);
  const lateTermEnd = endOfLateTerm(subscription, invoices);
  const missedAt = lateTermEnd ? undefined : overdueFrom(subscription, item, invoices);
  const isSetToEnd = subscription.cancel_at_period_end || subscription.cancel_at !== null;
  const terms = {
    status,
    byInvoice: subscription.collection_method === "send_invoice",
    renews: !isSetToEnd && status !== "canceled",
    periodEnd: fromSeconds(lateTermEnd ?? item.current_period_end),
    overdueSince: missedAt === undefined ? null : fromSeconds(missedAt),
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
      wasPaidAfterEnding: lateTermEnd !== null,
      endedForNonpayment: endedForNonpayment(subscription),
    }),
  };
}

/**
 * An ended plan's invoice may be paid before we can void it. The payer then has as long as it
 * billed for, from the day of paying. Licenses by invoice were in use all along, so their late
 * check adds none.
 */
function endOfLateTerm(
  { ended_at, collection_method }: Stripe.Subscription,
  invoices: InvoiceWithTakebacks[],
): number | null {
  if (!ended_at || collection_method === "send_invoice") return null;
  const ending = ended_at - SECONDS_TO_CANCEL;
  const ends = invoices.flatMap((invoice) => {
    const { paid_at } = invoice.status_transitions;
    if (paid_at === null) return [];
    const wasOwing = paid_at > ended_at || (invoice.created < ending && ending <= paid_at);
    if (!wasOwing || centsOf(invoice.takebacks) >= invoice.amount_due) return [];
    return invoice.lines.data.map(({ period }) => paid_at + period.end - period.start);
  });
  return ends.length > 0 ? Math.max(...ends) : null;
}

function centsOf(takebacks: Takeback[]): number {
  return takebacks
    .filter(({ wasUndone, isInquiry }) => !wasUndone && !isInquiry)
    .reduce((sum, { cents }) => sum + cents, 0);
}

function endedForNonpayment({ status, cancellation_details: why }: Stripe.Subscription): boolean {
  return status === "canceled" && (why?.reason === "payment_failed" || why?.comment === NEVER_PAID);
}

function overdueFrom(
  subscription: Stripe.Subscription,
  item: Stripe.SubscriptionItem,
  invoices: Stripe.Invoice[],
): number | undefined {
  const { status, ended_at } = subscription;
  if (endedForNonpayment(subscription)) return firstMissed(invoices, ended_at);
  if (status !== "past_due" && status !== "unpaid") return undefined;
  return firstMissed(invoices, null) ?? item.current_period_start;
}

/** An invoice that was voided because its plan had ended was still missed. */
function isMissed({ status, status_transitions }: Stripe.Invoice, endedAt: number | null): boolean {
  if (status === "open" || status === "uncollectible") return true;
  return status === "void" && endedAt !== null && (status_transitions.voided_at ?? 0) >= endedAt;
}

/**
 * The first unpaid invoice since the last payment, so that a second failure starts no second grace.
 */
function firstMissed(invoices: Stripe.Invoice[], endedAt: number | null): number | undefined {
  const paid = invoices.filter(({ status }) => status === "paid");
  const lastPaid = Math.max(0, ...paid.map(({ created }) => created));
  const missed = invoices.filter((each) => isMissed(each, endedAt) && each.created >= lastPaid);
  return missed.map(({ due_date, created }) => due_date ?? created).sort((a, b) => a - b)[0];
}

export function invoiceRow(invoice: InvoiceWithTakebacks): Omit<Invoice, "payerId"> {
  const { finalized_at, paid_at } = invoice.status_transitions;
  const refunds = invoice.takebacks.filter(({ kind }) => kind === "refund");
  return {
    id: invoice.id,
    subscriptionId: subscriptionIdOf(invoice),
    number: invoice.number ?? invoice.id,
    status: invoice.status ?? "open",
    dueCents: invoice.amount_due,
    taxCents: (invoice.total_taxes ?? []).reduce((sum, { amount }) => sum + amount, 0),
    refundedCents: centsOf(refunds),
    purchaseOrder:
      invoice.custom_fields?.find(({ name }) => name === PURCHASE_ORDER_FIELD)?.value ?? null,
    checkNumber: invoice.metadata?.checkNumber ?? null,
    pageUrl: invoice.hosted_invoice_url ?? null,
    issuedAt: fromSeconds(finalized_at ?? invoice.created),
    dueAt: invoice.due_date ? fromSeconds(invoice.due_date) : null,
    paidAt: paid_at ? fromSeconds(paid_at) : null,
  };
}
