import {
  add,
  addMonths,
  declined,
  emit,
  find,
  findCustomer,
  invalid,
  listOf,
  stamp,
  type Account,
} from "./account";
import type {
  CheckoutSession,
  Customer,
  Invoice,
  Item,
  Order,
  Subscription,
  WayToPay,
} from "./objects";
import { collect, endSubscription, issue } from "./payments";
import {
  draftInvoice,
  endOfTerms,
  lineFor,
  prorationLines,
  termAfter,
  type PriceChange,
} from "./pricing";

/** Not yet stored, so that Checkout can show what it would cost. */
export function subscriptionFrom(account: Account, order: Order): Subscription {
  const { state, now } = account;
  const price = find(state.prices, order.price);
  const coupon = order.coupon ? find(state.coupons, order.coupon) : null;
  const item: Item = {
    ...stamp(account, "subscription_item", "si"),
    price,
    quantity: order.quantity,
    current_period_start: now,
    current_period_end: endOfTerms(now, price, 1),
  };
  return {
    ...stamp(account, "subscription", "sub"),
    customer: findCustomer(account, order.customer).id,
    status: "active",
    items: listOf([item]),
    collection_method: order.daysUntilDue ? "send_invoice" : "charge_automatically",
    days_until_due: order.daysUntilDue ?? null,
    billing_cycle_anchor: now,
    start_date: now,
    cancel_at: null,
    cancel_at_period_end: false,
    cancellation_details: { reason: null, comment: null },
    ended_at: null,
    latest_invoice: null,
    metadata: order.metadata,
    automatic_tax: { enabled: order.collectsTax },
    invoice_settings: { custom_fields: order.customFields ?? null },
    hidden: {
      terms: 1,
      discount: coupon && {
        percent: coupon.percent_off ?? 0,
        endsAt: addMonths(now, coupon.duration_in_months ?? 0),
      },
    },
  };
}

export function firstInvoice(account: Account, subscription: Subscription): Invoice {
  const [item] = subscription.items.data;
  const period = { start: item.current_period_start, end: item.current_period_end };
  const lines = [lineFor(account, item, period)];
  return draftInvoice(account, subscription, "subscription_create", lines);
}

export function subscribe(account: Account, order: Order): Subscription {
  const subscription = add(account.state.subscriptions, subscriptionFrom(account, order));
  emit(account, "customer.subscription.created", subscription);
  issue(account, firstInvoice(account, subscription));
  return subscription;
}

export function completeCheckout(
  account: Account,
  session: CheckoutSession,
  paysBy: WayToPay,
): void {
  if (session.status !== "open") throw invalid(`This checkout is ${session.status}.`);
  if (paysBy === "declinedCard") throw declined();
  find(account.state.customers, session.customer).hidden.paysBy = paysBy;
  session.subscription = subscribe(account, session.hidden.order).id;
  session.status = "complete";
  session.payment_status = paysBy === "card" ? "paid" : "unpaid";
  session.url = null;
  emit(account, "checkout.session.completed", session);
}

export function expireCheckout(account: Account, session: CheckoutSession): void {
  if (session.status !== "open") throw invalid("Only an open Checkout Session can be expired.");
  session.status = "expired";
  session.url = null;
  emit(account, "checkout.session.expired", session);
}

/** A new card is tried at once on whatever is overdue. */
export function changeWayToPay(account: Account, customer: Customer, paysBy: WayToPay): void {
  customer.hidden.paysBy = paysBy;
  emit(account, "customer.updated", customer);
  if (paysBy !== "card") return;
  for (const invoice of account.state.invoices) {
    if (invoice.customer === customer.id && invoice.next_payment_attempt) collect(account, invoice);
  }
}

export function nextInvoice(account: Account, subscription: Subscription): Invoice {
  const [item] = subscription.items.data;
  const start = item.current_period_end;
  const { billing_cycle_anchor: anchor, hidden } = subscription;
  const line = lineFor(account, item, {
    start,
    end: endOfTerms(anchor, item.price, hidden.terms + 1),
  });
  return draftInvoice({ ...account, now: start }, subscription, "subscription_cycle", [line]);
}

export function endTerm(account: Account, subscription: Subscription): void {
  if (subscription.cancel_at) {
    return endSubscription(account, subscription, "cancellation_requested");
  }
  const invoice = nextInvoice(account, subscription);
  beginTerm(account, subscription, subscription.hidden.terms + 1);
  emit(account, "customer.subscription.updated", subscription);
  issue(account, invoice);
}

export function invoiceForChange(
  account: Account,
  subscription: Subscription,
  change: PriceChange,
): Invoice {
  const [item] = subscription.items.data;
  if (change.at < item.current_period_start || change.at > item.current_period_end) {
    throw invalid("The proration date must be within the current period.", {
      param: "proration_date",
    });
  }
  const lines = prorationLines(account, subscription, change);
  return draftInvoice(account, subscription, "subscription_update", lines);
}

export function changeItem(
  account: Account,
  subscription: Subscription,
  change: PriceChange,
  failsIfDeclined: boolean,
): void {
  const [item] = subscription.items.data;
  if (item.price.id === change.price.id && item.quantity === change.quantity) return;
  const invoice = invoiceForChange(account, subscription, change);
  const { paysBy } = find(account.state.customers, subscription.customer).hidden;
  if (failsIfDeclined && invoice.amount_due > 0 && paysBy === "declinedCard") throw declined();

  const term = termAfter(account, subscription, change);
  item.price = change.price;
  item.quantity = change.quantity;
  subscription.billing_cycle_anchor = term.anchor;
  beginTerm({ ...account, now: term.start }, subscription, term.count);
  issue(account, invoice);
}

function beginTerm({ now }: Account, subscription: Subscription, term: number): void {
  const [item] = subscription.items.data;
  subscription.hidden.terms = term;
  item.current_period_start = now;
  item.current_period_end = endOfTerms(subscription.billing_cycle_anchor, item.price, term);
  if (subscription.cancel_at) subscription.cancel_at = item.current_period_end;
}
