import { add, DAY_SECONDS, emit, find, invalid, newId, stamp, type Account } from "./account";
import type { Charge, Invoice, Subscription, WayToPay } from "./objects";

const BANK_DEBIT_DAYS = 3;
const DAYS_BETWEEN_TRIES = 7;
const MOST_TRIES = 4;

export function subscriptionOf({ state }: Account, { parent }: Invoice): Subscription {
  return find(state.subscriptions, parent.subscription_details.subscription);
}

export function setStatus(
  account: Account,
  subscription: Subscription,
  status: Subscription["status"],
): void {
  if (subscription.status === status || subscription.status === "canceled") return;
  subscription.status = status;
  emit(account, "customer.subscription.updated", subscription);
}

export function endSubscription(
  account: Account,
  subscription: Subscription,
  reason: "cancellation_requested" | "payment_failed",
  comment: string | null = null,
): void {
  subscription.status = "canceled";
  subscription.ended_at = account.now;
  subscription.cancellation_details = { reason, comment };
  for (const invoice of account.state.invoices) {
    if (subscriptionOf(account, invoice) !== subscription || isBeingDebited(invoice)) continue;
    invoice.next_payment_attempt = null;
  }
  emit(account, "customer.subscription.deleted", subscription);
}

function isDebit(paysBy: WayToPay | null): boolean {
  return paysBy === "bankDebit" || paysBy === "failingBankDebit";
}

function isBeingDebited({ attempt_count, next_payment_attempt }: Invoice): boolean {
  return attempt_count === 0 && next_payment_attempt !== null;
}

/**
 * A card is charged at once. An invoice that is to be sent stays a draft until it is finalized, and
 * Stripe finalizes none by itself for an `unpaid` subscription.
 */
export function issue(account: Account, invoice: Invoice): void {
  const customer = find(account.state.customers, invoice.customer);
  customer.balance = Math.min(0, customer.balance + invoice.total);
  add(account.state.invoices, invoice);
  subscriptionOf(account, invoice).latest_invoice = invoice.id;
  emit(account, "invoice.created", invoice);
  // Stripe leaves every renewal as a draft for an hour. The fake does so on a test clock.
  if (customer.test_clock && invoice.billing_reason === "subscription_cycle") return;
  if (invoice.collection_method === "charge_automatically" && invoice.auto_advance) {
    finalize(account, invoice);
  }
}

export function finalize(account: Account, invoice: Invoice): void {
  const { state, now, url } = account;
  const numbered = state.invoices.filter(({ number }) => number !== null).length;
  const days = subscriptionOf(account, invoice).days_until_due;
  invoice.status = "open";
  invoice.number = `DEMO-${String(numbered + 1).padStart(4, "0")}`;
  invoice.status_transitions.finalized_at = now;
  invoice.hosted_invoice_url = `${url}/invoice/${invoice.id}`;
  invoice.due_date = days === null ? null : now + days * DAY_SECONDS;
  emit(account, "invoice.finalized", invoice);

  if (invoice.amount_due === 0) markPaid(account, invoice);
  else if (days === null && isDebit(find(state.customers, invoice.customer).hidden.paysBy)) {
    invoice.next_payment_attempt = now + BANK_DEBIT_DAYS * DAY_SECONDS;
  } else if (days === null) collect(account, invoice);
}

/** One try with the customer's way to pay. After the last failure Stripe gives up. */
export function collect(account: Account, invoice: Invoice): void {
  const { paysBy } = find(account.state.customers, invoice.customer).hidden;
  invoice.attempt_count += 1;
  if (paysBy === "card" || paysBy === "bankDebit") return payByCard(account, invoice);

  emit(account, "charge.failed", newCharge(account, invoice, "failed"));
  invoice.next_payment_attempt = null;
  emit(account, "invoice.payment_failed", invoice);
  settleCheckout(account, invoice, "checkout.session.async_payment_failed");
  const subscription = subscriptionOf(account, invoice);
  // "How subscriptions work": a first payment that fails late leaves the subscription active.
  if (invoice.billing_reason === "subscription_create") return voidInvoice(account, invoice);
  if (subscription.status === "canceled") return;

  if (invoice.attempt_count < MOST_TRIES) {
    invoice.next_payment_attempt = account.now + DAYS_BETWEEN_TRIES * DAY_SECONDS;
    setStatus(account, subscription, "past_due");
  } else if (account.state.givesUpAs === "unpaid") setStatus(account, subscription, "unpaid");
  else endSubscription(account, subscription, "payment_failed");
}

export function voidInvoice(account: Account, invoice: Invoice): void {
  if (invoice.status !== "open" && invoice.status !== "uncollectible") {
    throw invalid(`This invoice is ${invoice.status}.`);
  }
  if (isBeingDebited(invoice)) throw invalid("An invoice with a pending payment cannot be voided.");
  invoice.status = "void";
  invoice.status_transitions.voided_at = account.now;
  invoice.next_payment_attempt = null;
  emit(account, "invoice.voided", invoice);
}

export function payByCard(account: Account, invoice: Invoice): void {
  const charge = newCharge(account, invoice, "succeeded");
  const payment = { type: "payment_intent", payment_intent: charge.payment_intent } as const;
  invoice.hidden.payments = [{ object: "invoice_payment", status: "paid", payment }];
  invoice.amount_paid = invoice.amount_due;
  emit(account, "charge.succeeded", charge);
  markPaid(account, invoice);
}

export function markPaid(account: Account, invoice: Invoice): void {
  invoice.status = "paid";
  invoice.status_transitions.paid_at = account.now;
  invoice.next_payment_attempt = null;
  emit(account, "invoice.paid", invoice);
  settleCheckout(account, invoice, "checkout.session.async_payment_succeeded");
  const subscription = subscriptionOf(account, invoice);
  if (!hasLateInvoice(account, subscription)) setStatus(account, subscription, "active");
}

function hasLateInvoice(account: Account, subscription: Subscription): boolean {
  return account.state.invoices.some(
    (invoice) =>
      invoice.status === "open" &&
      subscriptionOf(account, invoice) === subscription &&
      (invoice.due_date === null ? invoice.attempt_count > 0 : invoice.due_date <= account.now),
  );
}

function settleCheckout(
  account: Account,
  invoice: Invoice,
  outcome: `checkout.session.async_payment_${"succeeded" | "failed"}`,
): void {
  const { subscription } = invoice.parent.subscription_details;
  const session = account.state.checkouts.find((each) => each.subscription === subscription);
  if (session?.payment_status !== "unpaid") return;
  if (invoice.status === "paid") session.payment_status = "paid";
  emit(account, outcome, session);
}

function newCharge(account: Account, invoice: Invoice, status: "succeeded" | "failed"): Charge {
  return add(account.state.charges, {
    ...stamp(account, "charge", "ch"),
    customer: invoice.customer,
    payment_intent: newId("pi"),
    amount: invoice.amount_due,
    amount_refunded: 0,
    status,
    paid: status === "succeeded",
    refunded: false,
    disputed: false,
  });
}
