import { DAY_SECONDS, HOUR_SECONDS, type Account } from "./account";
import type { Invoice } from "./objects";
import { collect, finalize, setStatus, subscriptionOf } from "./payments";
import { endTerm, expireCheckout } from "./subscriptions";
import { timelines } from "./test-clocks";

const EVENTS_KEPT_DAYS = 30;
const DAYS_LATE_UNTIL_UNPAID = 60;

type DueAction = { at: number; run: (account: Account) => void };

/** Does all that Stripe would have done by itself up to now, each thing at its own time. */
export function catchUp(account: Account): void {
  for (;;) {
    const [next] = timelines(account)
      .flatMap((timeline) => dueActions(timeline).filter(({ at }) => at <= timeline.now))
      .sort((a, b) => a.at - b.at);
    if (!next) return;
    next.run({ ...account, now: next.at });
  }
}

export function forgetOldEvents({ state, now }: Account): void {
  const oldest = now - EVENTS_KEPT_DAYS * DAY_SECONDS;
  state.events = state.events.filter(({ created }) => created > oldest);
}

function dueActions(account: Account): DueAction[] {
  const { checkouts, subscriptions, invoices } = account.state;
  return [
    ...checkouts
      .filter(({ status }) => status === "open")
      .map((session): DueAction => ({
        at: session.expires_at,
        run: (then) => expireCheckout(then, session),
      })),
    ...invoices.flatMap((invoice) => dueActionFor(account, invoice) ?? []),
    ...subscriptions
      .filter(({ status }) => status !== "canceled")
      .map((subscription): DueAction => ({
        at: subscription.items.data[0].current_period_end,
        run: (then) => endTerm(then, subscription),
      })),
  ];
}

function dueActionFor(account: Account, invoice: Invoice): DueAction | null {
  const { status, created, next_payment_attempt: nextTry, due_date: due } = invoice;
  if (status === "draft" && invoice.auto_advance) {
    return { at: created + HOUR_SECONDS, run: (then) => finalize(then, invoice) };
  }
  if (status !== "open") return null;
  if (nextTry) return { at: nextTry, run: (then) => collect(then, invoice) };

  const subscription = subscriptionOf(account, invoice);
  if (!due) return null;
  if (subscription.status === "active") {
    return { at: due, run: (then) => setStatus(then, subscription, "past_due") };
  }
  if (subscription.status !== "past_due" || account.state.givesUpAs !== "unpaid") return null;
  const at = due + DAYS_LATE_UNTIL_UNPAID * DAY_SECONDS;
  return { at, run: (then) => setStatus(then, subscription, "unpaid") };
}
