// Both are for the transaction that has just stored what Stripe says, and holds the payer's row.
import type { Transaction } from "@/server/platform/database";
import { queueMail } from "@/server/platform/mail-job";
import type { Platform } from "@/server/platform/platform";
import { failedFirstPaymentLetter, sendLetter } from "./letters";
import { FIRST_PAYMENT_FAILED } from "./loose-ends";
import type { CustomerRecord } from "./read-customer";
import { dollars } from "./wording";

export async function noticeFailedFirstPayments(
  platform: Platform,
  tx: Transaction,
  { subscriptions }: CustomerRecord,
): Promise<void> {
  for (const { id, cancellation_details } of subscriptions) {
    if (cancellation_details?.comment !== FIRST_PAYMENT_FAILED) continue;
    const subscription = await tx.subscription.findFirst({ where: { id, overdueNoticeFor: null } });
    if (!subscription) continue;
    await sendLetter(platform, tx, subscription, failedFirstPaymentLetter);
    const data = { overdueNoticeFor: subscription.startedAt };
    await tx.subscription.update({ where: { id }, data });
  }
}

/** Tells the operators, once a term, since only they can end seats that are paid by invoice. */
export async function noticeUnpaidSeats(
  platform: Platform,
  tx: Transaction,
  payerId: string,
): Promise<void> {
  const subscriptions = await tx.subscription.findMany({
    where: { payerId, byInvoice: true, status: "unpaid" },
    include: { payer: { include: { organization: true } } },
  });
  for (const { id, periodStart, overdueNoticeFor, payer } of subscriptions) {
    if (overdueNoticeFor?.getTime() === periodStart.getTime()) continue;
    await tx.subscription.update({ where: { id }, data: { overdueNoticeFor: periodStart } });
    const { _sum: owed } = await tx.invoice.aggregate({
      where: { subscriptionId: id, status: { in: ["open", "uncollectible"] } },
      _sum: { dueCents: true },
    });
    const name = payer.organization?.name ?? "A closed organization";
    const subject = `${name} has not paid for its seats`;
    const text = [
      `${name} owes ${dollars(owed.dueCents ?? 0)}, and Stripe has stopped asking for it.`,
      `Its seats keep working, and each renewal is invoiced as usual. Record its check when it comes, or end the seats by canceling ${id} in Stripe.`,
      `${platform.settings.appUrl}/operator`,
    ].join("\n\n");
    const operators = await tx.emailAddress.findMany({ where: { person: { isOperator: true } } });
    for (const { address } of operators) {
      await queueMail(platform, { to: address, subject, text }, tx);
    }
  }
}
