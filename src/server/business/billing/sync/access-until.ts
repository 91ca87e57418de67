import { GRACE_DAYS } from "@/server/people/entitlements/plans";
import { after, DAY } from "@/server/platform/clock";

export type SubscriptionState = {
  status: string;
  byInvoice: boolean;
  renews: boolean;
  periodEnd: Date;
  overdueSince: Date | null;
  /** A bank debit makes a subscription active days before its money arrives. */
  hasBeenPaid: boolean;
  wasPaidAfterEnding: boolean;
  endedForNonpayment: boolean;
};

/** When a subscription stops giving access if nothing changes, or null if it gives none. */
export function accessUntil(state: SubscriptionState): Date | null {
  const { status, byInvoice, renews, periodEnd, overdueSince } = state;
  // The margin keeps access open until Stripe's event about the renewal arrives.
  const endOfTerm = renews ? withGrace(periodEnd) : periodEnd;

  if (byInvoice) {
    // A late check never locks a class out, even if Stripe's own settings give up on it.
    if (["active", "trialing", "past_due", "unpaid"].includes(status)) return endOfTerm;
    return state.endedForNonpayment ? periodEnd : null;
  }
  if (state.wasPaidAfterEnding) return periodEnd;
  if (status === "trialing") return endOfTerm;
  if (!state.hasBeenPaid) return null;
  if (status === "active") return endOfTerm;
  // A letter has promised the whole grace, however soon Stripe gives up.
  const isOverdue = status === "past_due" || status === "unpaid" || state.endedForNonpayment;
  return isOverdue && overdueSince ? withGrace(overdueSince) : null;
}

function withGrace(date: Date): Date {
  return after(date, GRACE_DAYS * DAY);
}
