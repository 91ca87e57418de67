import type { Subscription } from "@/generated/prisma/client";
import { after, DAY } from "@/server/platform/clock";
import type { Transaction } from "@/server/platform/database";
import { queueMail } from "@/server/platform/mail-job";
import type { Platform } from "@/server/platform/platform";
import type { HeldSubscription } from "./payers";
import { PLAN_NAMES, RENEWAL_NOTICE_DAYS } from "./plans";
import { askStripe } from "./stripe";
import { dollars, longDate } from "./wording";

const NOTHING_IS_LOST = "Your classes, cards, games and progress stay, whatever you decide.";

/** Tells her once of each failed card payment. Stripe itself sends reminders of a late invoice. */
export async function noticeFailedPayments(
  platform: Platform,
  tx: Transaction,
  payerId: string,
): Promise<void> {
  const overdue = await tx.subscription.findMany({
    where: { payerId, status: "past_due", byInvoice: false },
    include: { payer: true },
  });
  for (const subscription of overdue) {
    const { id, overdueSince, overdueNoticeFor, accessUntil } = subscription;
    if (!accessUntil || overdueSince?.getTime() === overdueNoticeFor?.getTime()) continue;
    await tx.subscription.update({ where: { id }, data: { overdueNoticeFor: overdueSince } });
    await notify(platform, tx, subscription, "Your payment didn't go through", [
      `We couldn't charge your card for ${described(subscription)}.`,
      `Everything keeps working until ${longDate.format(accessUntil)}. Please update your card before then.`,
    ]);
  }
}

/** Warns her, once a year, with the amount that Stripe says it will ask for. */
export async function noticeRenewal(platform: Platform, payerId: string): Promise<void> {
  const { db, clock } = platform;
  const now = clock.now();
  const soon = { gt: now, lte: after(now, RENEWAL_NOTICE_DAYS * DAY) };
  const renewing = await db.subscription.findMany({
    // Not only the active: seats whose check is late renew all the same.
    where: { payerId, interval: "year", renews: true, periodEnd: soon, accessUntil: { gt: now } },
    include: { payer: true },
  });
  for (const subscription of renewing) {
    const { id, periodEnd, renewalNoticeFor, byInvoice } = subscription;
    if (renewalNoticeFor?.getTime() === periodEnd.getTime()) continue;
    const { amount_due } = await askStripe(platform, (stripe) =>
      stripe.invoices.createPreview({ subscription: id }),
    );
    const day = longDate.format(periodEnd);
    const how = byInvoice ? "send you an invoice for" : "charge your card";

    await db.$transaction(async (tx) => {
      const claimed = await tx.subscription.updateMany({
        where: { id, renewalNoticeFor },
        data: { renewalNoticeFor: periodEnd },
      });
      if (claimed.count === 0) return;
      await notify(platform, tx, subscription, `Your plan renews on ${day}`, [
        `On ${day} we will ${how} ${dollars(amount_due)} for another year of ${described(subscription)}.`,
        "To keep it, you needn't do anything. To stop it, cancel before that day.",
      ]);
    });
  }
}

export function noticeCancellation(
  platform: Platform,
  subscription: HeldSubscription,
  endsAt: Date,
): Promise<void> {
  return notify(platform, platform.db, subscription, "Your plan is canceled", [
    `You have canceled ${described(subscription)}. It ends on ${longDate.format(endsAt)}, and will not renew.`,
  ]);
}

function described({ plan, quantity }: Subscription): string {
  if (plan !== "seats") return `the ${PLAN_NAMES[plan]} plan`;
  return quantity === 1 ? "1 seat" : `${quantity} seats`;
}

async function notify(
  platform: Platform,
  tx: Transaction,
  { payer }: HeldSubscription,
  subject: string,
  paragraphs: string[],
): Promise<void> {
  if (!payer.email) return;
  const { appUrl, operatorName } = platform.settings;
  const page = payer.organizationId ? `/organizations/${payer.organizationId}` : "/account/billing";
  const text = [...paragraphs, `${appUrl}${page}`, NOTHING_IS_LOST, operatorName].join("\n\n");
  await queueMail(platform, { to: payer.email, subject, text }, tx);
}
