import type { Platform } from "@/server/platform/platform";
import { closeCheckouts } from "./checkout";
import { currentSubscription, findPayer } from "./payers";
import { askStripe } from "./stripe";
import { syncPayer } from "./sync";

/** For an organization that closes: they end today, as does any purchase under way. Safe to repeat. */
export async function endSeats(platform: Platform, organizationId: string): Promise<void> {
  const { settings, db } = platform;
  const payer = settings.billing && (await findPayer(db, { organizationId }));
  if (!payer) return;

  await askStripe(platform, (stripe) => closeCheckouts(stripe, payer));
  await syncPayer(platform, payer);
  const subscription = await currentSubscription(db, { organizationId });
  if (subscription) {
    // The letter about an ended plan would link to pages that are about to close.
    await db.subscription.update({
      where: { id: subscription.id },
      data: { endNoticeOwed: false },
    });
    await askStripe(platform, (stripe) => stripe.subscriptions.cancel(subscription.id));
    await syncPayer(platform, payer);
  }
}
