// What Stripe leaves undone when a payment never comes, and the school must ask it to do.
import Stripe from "stripe";
import type { CustomerRecord } from "./read-customer";
import { invoicesFor, isOurs, NEVER_PAID } from "./stripe-rows";

/** Left on the subscription, where the operator sees it and the buyer's letter is decided from it. */
export const FIRST_PAYMENT_FAILED = "Ended by Fourteen: its first payment failed.";
export const CANCELED_WHILE_UNPAID = "Ended by Fourteen: it was canceled with its renewal unpaid.";

export type FollowUp =
  { action: "cancel"; id: string; comment: string } | { action: "void" | "send"; id: string };

/** In the order in which they must be done. */
export function followUpsOf({ subscriptions, invoices, drafts }: CustomerRecord): FollowUp[] {
  return subscriptions
    .filter(isOurs)
    .flatMap((subscription) =>
      subscription.collection_method === "send_invoice"
        ? unsentInvoices(subscription, invoicesFor(subscription, drafts))
        : endingOf(subscription, invoicesFor(subscription, invoices)),
    );
}

/**
 * Licenses outlast a late check and renew, but Stripe sends no invoice for an `unpaid`
 * subscription.
 */
function unsentInvoices({ status }: Stripe.Subscription, drafts: Stripe.Invoice[]): FollowUp[] {
  return status === "unpaid" ? drafts.map(({ id }) => ({ action: "send", id })) : [];
}

/** Stripe would go on taking payment for an ended plan's invoice, and start nothing again. */
function endingOf(subscription: Stripe.Subscription, invoices: Stripe.Invoice[]): FollowUp[] {
  const payable = invoices.filter(isPayable);
  const voids = payable.map(({ id }): FollowUp => ({ action: "void", id }));
  if (subscription.status === "canceled") return voids;
  const comment = reasonToEnd(subscription, invoices);
  // Canceled first, because voiding its latest invoice would make it active again.
  return comment ? [{ action: "cancel", id: subscription.id, comment }, ...voids] : [];
}

function reasonToEnd(
  { status, cancel_at, cancel_at_period_end }: Stripe.Subscription,
  invoices: Stripe.Invoice[],
): string | null {
  // A first bank debit that fails leaves it active, to be billed again when its term is up.
  const isAllVoid = invoices.length > 0 && invoices.every((each) => each.status === "void");
  if (status === "active" && isAllVoid) return FIRST_PAYMENT_FAILED;

  const missed = invoices.filter(
    (each) => isPayable(each) && each.billing_reason === "subscription_cycle",
  );
  // The portal cancels only at the end of the term, and would go on collecting for that term.
  const isSetToEnd = cancel_at_period_end || cancel_at !== null;
  if (status === "past_due" && isSetToEnd && missed.length > 0) return CANCELED_WHILE_UNPAID;

  // Stripe can be set never to cancel. Paying any but the latest invoice then restores nothing.
  return status === "unpaid" || (status === "past_due" && missed.length > 1) ? NEVER_PAID : null;
}

function isPayable({ status }: Stripe.Invoice): boolean {
  return status === "open" || status === "uncollectible";
}

export async function runFollowUps(stripe: Stripe, followUps: FollowUp[]): Promise<void> {
  for (const followUp of followUps) {
    await ask(stripe, followUp).catch((error: unknown) => {
      // Another sync has just done it, or a payment came first. The next reading shows which.
      if (!(error instanceof Stripe.errors.StripeInvalidRequestError)) throw error;
    });
  }
}

function ask({ subscriptions, invoices }: Stripe, followUp: FollowUp): Promise<unknown> {
  const { id } = followUp;
  switch (followUp.action) {
    case "cancel":
      return subscriptions.cancel(id, { cancellation_details: { comment: followUp.comment } });
    case "void":
      return invoices.voidInvoice(id);
    case "send":
      return invoices.sendInvoice(id);
  }
}
