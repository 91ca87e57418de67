import type { Payer } from "@/generated/prisma/client";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { closeCheckouts } from "./checkout";
import { currentSubscription, findPayer } from "./payers";
import { askStripe } from "./stripe";
import { syncPayer } from "./sync/sync";

/**
 * For an organization that closes: they end today, as does any open checkout. It is refused during
 * a bank debit, which can't be called back. Safe to repeat.
 */
export async function endLicenses(platform: Platform, organizationId: string): Promise<void> {
  const { settings, db } = platform;
  const payer = settings.billing && (await findPayer(db, { organizationId }));
  if (!payer) return;

  await askStripe(platform, (stripe) => closeCheckouts(stripe, payer));
  await requireSettled(platform, payer, organizationId);
  const subscription = await currentSubscription(db, { organizationId });
  if (subscription) {
    // Stripe's event may come before the organization has closed.
    await db.subscription.update({
      where: { id: subscription.id },
      data: { endLetterOwed: false },
    });
    await askStripe(platform, (stripe) => stripe.subscriptions.cancel(subscription.id));
    // A second try at a failed debit shows only now, as an invoice that can't be voided.
    await requireSettled(platform, payer, organizationId);
  }
}

/** An open invoice with no due date is being collected, unless its payment has failed. */
export async function isAwaitingDebit({ db }: Platform, organizationId: string): Promise<boolean> {
  const payer = { organizationId };
  const subscriptions = await db.subscription.findMany({
    where: { payer, status: { in: ["active", "canceled"] } },
  });
  const subscriptionId = { in: subscriptions.map(({ id }) => id) };
  const where = { payer, subscriptionId, status: "open", dueAt: null };
  return (await db.invoice.count({ where })) > 0;
}

async function requireSettled(
  platform: Platform,
  payer: Payer,
  organizationId: string,
): Promise<void> {
  // A letter about the licenses would contradict the closing, and link to pages that are about to
  // go.
  await syncPayer(platform, payer, { holdsLetters: true });
  if (!(await isAwaitingDebit(platform, organizationId))) return;
  throw new AppError(
    "conflict",
    "A payment for seats is on its way from your bank, and can't be stopped. Closing now would leave you paying for seats that you never get. Please wait a few days, until it has settled.",
  );
}
