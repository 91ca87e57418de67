// When billing's letters are sent. Each follows from our rows, and not from the request that
// changed them, so it goes once whether the change came by a request, an event or the daily
// reconcile.
import type { Prisma, Subscription } from "@/generated/prisma/client";
import { RENEWAL_LETTER_DAYS } from "@/server/people/entitlements/plans";
import { after, DAY } from "@/server/platform/clock";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { askStripe } from "../stripe";
import {
  cancellationLetter,
  endLetter,
  failedPaymentLetter,
  renewalLetter,
  sendLetter,
} from "./letters";
import { payersWithNewAddresses, recipientsOf } from "./recipients";

/** For the transaction that has just stored what Stripe says, and holds the payer's row. */
export async function sendDueLetters(
  platform: Platform,
  tx: Transaction,
  payerId: string,
): Promise<void> {
  const subscriptions = await tx.subscription.findMany({ where: { payerId } });
  const running = subscriptions.filter((each) => accessLeft(platform, each));
  for (const subscription of subscriptions) {
    await sendFailedPaymentLetter(platform, tx, subscription);
    await sendCancellationLetter(platform, tx, subscription);
    if (running.includes(subscription)) {
      if (!subscription.endLetterOwed) await note(tx, subscription, { endLetterOwed: true });
    } else {
      await sendEndLetter(platform, tx, subscription, { isReplaced: running.length > 0 });
    }
  }
}

/**
 * Payers who are owed a letter that no event will prompt: a renewal nears, a grace period runs out,
 * or an address changes here.
 */
export async function payersOwedLetters(platform: Platform): Promise<string[]> {
  const { db, clock } = platform;
  const lapsed = await db.subscription.findMany({
    where: { endLetterOwed: true, accessUntil: { lte: clock.now() } },
    select: { payerId: true },
  });
  const subscriptions = [...lapsed, ...(await owedRenewalLetter(platform))];
  return [...subscriptions.map(({ payerId }) => payerId), ...(await payersWithNewAddresses(db))];
}

/** Once for each failed card payment. Stripe itself sends reminders of a late invoice. */
async function sendFailedPaymentLetter(
  platform: Platform,
  tx: Transaction,
  subscription: Subscription,
): Promise<void> {
  const { status, byInvoice, overdueSince, overdueLetterFor } = subscription;
  const graceEnds = accessLeft(platform, subscription);
  if (status !== "past_due" || byInvoice || !graceEnds) return;
  if (overdueSince?.getTime() === overdueLetterFor?.getTime()) return;
  if (await sendLetter(platform, tx, subscription, failedPaymentLetter(graceEnds))) {
    await note(tx, subscription, { overdueLetterFor: overdueSince });
  }
}

async function sendCancellationLetter(
  platform: Platform,
  tx: Transaction,
  subscription: Subscription,
): Promise<void> {
  const { status, renews, cancelLetterSent, cancelAsked } = subscription;
  // A cancellation that never reached Stripe is forgotten once the plan is paid up again.
  if (cancelAsked && status === "active") await note(tx, subscription, { cancelAsked: false });
  if (renews && cancelLetterSent) {
    // The last letter said that it would not renew, so a renewal letter is owed again.
    await note(tx, subscription, { cancelLetterSent: false, renewalLetterFor: null });
  }
  if (renews || cancelLetterSent || status === "canceled") return;
  const letter = cancellationLetter(accessLeft(platform, subscription));
  await sendLetter(platform, tx, subscription, letter);
  await note(tx, subscription, { cancelLetterSent: true });
}

/** One letter also confirms a cancellation that ended the plan at once. */
async function sendEndLetter(
  platform: Platform,
  tx: Transaction,
  subscription: Subscription,
  { isReplaced }: { isReplaced: boolean },
): Promise<void> {
  const { status, endLetterOwed, cancelAsked } = subscription;
  const isConfirmed = cancelAsked && status === "canceled";
  if (!endLetterOwed && !isConfirmed) return;
  if (!isReplaced) {
    const letter = endLetterOwed ? endLetter(subscription) : cancellationLetter(null);
    await sendLetter(platform, tx, subscription, letter);
  }
  await note(tx, subscription, {
    endLetterOwed: false,
    ...(isConfirmed && { cancelAsked: false }),
  });
}

/** Once a year, with the amount that Stripe says it will ask for. It waits for an address. */
export async function sendRenewalLetter(platform: Platform, payerId: string): Promise<void> {
  const { db } = platform;
  for (const subscription of await owedRenewalLetter(platform, payerId)) {
    const { id, periodEnd, renewalLetterFor } = subscription;
    if ((await recipientsOf(db, payerId)).recipients.length === 0) return;
    const { amount_due } = await askStripe(platform, (stripe) =>
      stripe.invoices.createPreview({ subscription: id }),
    );

    await db.$transaction(async (tx) => {
      const claimed = await tx.subscription.updateMany({
        where: { id, renewalLetterFor },
        data: { renewalLetterFor: periodEnd },
      });
      if (claimed.count === 0) return;
      await sendLetter(platform, tx, subscription, renewalLetter(subscription, amount_due));
    });
  }
}

async function owedRenewalLetter(
  { db, clock }: Platform,
  payerId?: string,
): Promise<Subscription[]> {
  const now = clock.now();
  const soon = { gt: now, lte: after(now, RENEWAL_LETTER_DAYS * DAY) };
  const renewing = await db.subscription.findMany({
    // Not only the active: licenses whose check is late renew all the same.
    where: { payerId, interval: "year", renews: true, periodEnd: soon, accessUntil: { gt: now } },
  });
  return renewing.filter((each) => each.renewalLetterFor?.getTime() !== each.periodEnd.getTime());
}

/** When its access ends, or null if it gives none now. */
function accessLeft({ clock }: Platform, { accessUntil }: Subscription): Date | null {
  return accessUntil && accessUntil > clock.now() ? accessUntil : null;
}

async function note(
  tx: Transaction,
  { id }: Subscription,
  data: Prisma.SubscriptionUpdateInput,
): Promise<void> {
  await tx.subscription.update({ where: { id }, data });
}
