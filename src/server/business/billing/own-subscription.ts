import { creditFor, type Credit } from "@/server/business/affiliates/credit";
import { requireMayTeach } from "@/server/people/accounts/own-account";
import { upgradesFrom, type PaidPlanChoice } from "@/server/people/entitlements/plans";
import type { Actor } from "@/server/platform/actor";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { priceId } from "./catalog";
import {
  applyChange,
  previewChange,
  refreshOwner,
  requireSamePrice,
  subscriptionToChange,
  type ChangePreview,
  type ItemChange,
} from "./changes";
import { openCheckout } from "./checkout";
import { sendRenewalLetter } from "./letters/due-letters";
import { followAccountAddress, giveAddress, recipientsOf } from "./letters/recipients";
import { ensurePayer, findPayer, openPortal, type HeldSubscription } from "./payers";
import { askStripe } from "./stripe";
import { syncPayer } from "./sync/sync";

const BILLING_PAGE = "/account/billing";

export async function startCheckout(
  platform: Platform,
  actor: Actor,
  { code, email: typed, ...choice }: PaidPlanChoice & { code?: string; email?: string },
): Promise<{ url: string }> {
  if (actor.isGuest) {
    throw new AppError("invalid", "Please make an account first, so that your plan stays yours.");
  }
  const personId = actor.id;
  await refreshOwner(platform, { personId });
  const credit = await creditForFirstPurchase(platform, personId, code);
  if (choice.plan === "teacher") await requireMayTeach(platform, actor);

  const email = typed ?? (await billingAddresses(platform, personId))[0];
  if (!email) {
    throw new AppError(
      "invalid",
      "Please give an e-mail address, so that we can tell you of a renewal or a failed payment.",
      { field: "email" },
    );
  }
  const payer = await ensurePayer(platform, { personId }, { name: actor.name, email });
  if (typed) await giveAddress(platform, payer, typed);
  else await followAccountAddress(platform, payer.id);
  return openCheckout(platform, payer, {
    ...choice,
    quantity: 1,
    credit,
    returnPath: BILLING_PAGE,
  });
}

/** Where letters about a person's plan go, or would go. */
export async function billingAddresses({ db }: Platform, personId: string): Promise<string[]> {
  const payer = await findPayer(db, { personId });
  const recipients = payer
    ? (await recipientsOf(db, payer.id)).recipients
    : await db.emailAddress.findMany({ where: { personId } });
  return recipients.map(({ address }) => address);
}

/** Also sends what has been waiting for an address. */
export async function setBillingAddress(
  platform: Platform,
  actor: Actor,
  email: string,
): Promise<void> {
  const payer = found(await findPayer(platform.db, { personId: actor.id }), "billing account");
  await giveAddress(platform, payer, email);
  await syncPayer(platform, payer);
  await sendRenewalLetter(platform, payer.id);
}

/** Otherwise canceling and buying again would give a first year every year. */
export async function creditForFirstPurchase(
  platform: Platform,
  personId: string,
  code?: string,
): Promise<Credit | null> {
  if (!(await hasPaidBefore(platform, personId))) return creditFor(platform, personId, code);
  if (!code) return null;
  throw new AppError("invalid", "A code is for your first plan only. Please leave it out.", {
    field: "code",
  });
}

export async function hasPaidBefore({ db }: Platform, personId: string): Promise<boolean> {
  return (await db.invoice.count({ where: { payer: { personId }, status: "paid" } })) > 0;
}

export async function previewUpgrade(
  platform: Platform,
  actor: Actor,
  choice: PaidPlanChoice,
): Promise<ChangePreview> {
  const subscription = await subscriptionToChange(platform, { personId: actor.id });
  return previewChange(platform, subscription, await upgradeTo(platform, subscription, choice));
}

export async function upgrade(
  platform: Platform,
  actor: Actor,
  { pricedAt, dueCents, ...choice }: PaidPlanChoice & { pricedAt: string; dueCents?: number },
): Promise<void> {
  const subscription = await subscriptionToChange(platform, { personId: actor.id });
  if (subscription.plan === choice.plan && subscription.interval === choice.interval) return;
  const change = await upgradeTo(platform, subscription, choice);
  if (choice.plan === "teacher") await requireMayTeach(platform, actor);
  if (change.beginsTerm) await requireSamePrice(platform, subscription, change, dueCents);
  await applyChange(platform, subscription, change, new Date(pricedAt));
}

export async function openOwnPortal(platform: Platform, actor: Actor): Promise<{ url: string }> {
  const payer = found(await findPayer(platform.db, { personId: actor.id }), "billing account");
  return openPortal(platform, payer, `${BILLING_PAGE}?portal=done`);
}

async function upgradeTo(
  platform: Platform,
  { plan, interval, status, renews, accessUntil }: HeldSubscription,
  choice: PaidPlanChoice,
): Promise<ItemChange> {
  if (status !== "active" || !accessUntil) {
    throw new AppError("conflict", "Your last payment needs to go through before you can change.");
  }
  if (!renews) throw new AppError("conflict", "Your plan is set to end. Please keep it first.");
  const offered = plan === "seats" ? [] : upgradesFrom({ plan, interval });
  if (!offered.some((each) => each.plan === choice.plan && each.interval === choice.interval)) {
    throw new AppError(
      "invalid",
      "To move to a smaller or a shorter plan, cancel this one, and choose the other when it ends.",
    );
  }
  return {
    price: await askStripe(platform, (stripe) => priceId(stripe, choice.plan, choice.interval)),
    beginsTerm: choice.interval !== interval,
  };
}
