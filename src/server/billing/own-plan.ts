import type { Actor } from "@/server/accounts/actor";
import { startTeaching } from "@/server/accounts/own-account";
import { creditFor, type Credit } from "@/server/affiliates/credit";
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
import { ensurePayer, findPayer, openPortal, type HeldSubscription } from "./payers";
import { upgradesFrom, type PlanChoice } from "./plans";
import { askStripe } from "./stripe";

const BILLING_PAGE = "/account/billing";

export async function startCheckout(
  platform: Platform,
  actor: Actor,
  { code, ...choice }: PlanChoice & { code?: string },
): Promise<{ url: string }> {
  if (actor.isGuest) {
    throw new AppError("invalid", "Please make an account first, so that your plan stays yours.");
  }
  const personId = actor.id;
  await refreshOwner(platform, { personId });
  const credit = await creditForFirstPlan(platform, personId, code);
  if (choice.plan === "teacher") await ensureTeacher(platform, actor);

  const email = await platform.db.emailAddress.findUnique({ where: { personId } });
  const customer = { name: actor.name, email: email?.address };
  const payer = await ensurePayer(platform, { personId }, customer);
  return openCheckout(platform, payer, {
    ...choice,
    quantity: 1,
    credit,
    returnPath: BILLING_PAGE,
  });
}

/** Else canceling and buying again would give a first year every year. */
export async function creditForFirstPlan(
  platform: Platform,
  personId: string,
  code?: string,
): Promise<Credit | null> {
  if (!(await hasPaidBefore(platform, personId))) return creditFor(platform, personId, code);
  if (!code) return null;
  throw new AppError("invalid", "A code is for your first plan only. Please leave it out.");
}

export async function hasPaidBefore({ db }: Platform, personId: string): Promise<boolean> {
  return (await db.invoice.count({ where: { payer: { personId }, status: "paid" } })) > 0;
}

export async function previewUpgrade(
  platform: Platform,
  actor: Actor,
  choice: PlanChoice,
): Promise<ChangePreview> {
  const subscription = await subscriptionToChange(platform, { personId: actor.id });
  return previewChange(platform, subscription, await upgradeTo(platform, subscription, choice));
}

export async function upgrade(
  platform: Platform,
  actor: Actor,
  { pricedAt, dueCents, ...choice }: PlanChoice & { pricedAt: string; dueCents?: number },
): Promise<void> {
  const subscription = await subscriptionToChange(platform, { personId: actor.id });
  if (subscription.plan === choice.plan && subscription.interval === choice.interval) return;
  const change = await upgradeTo(platform, subscription, choice);
  if (choice.plan === "teacher") await ensureTeacher(platform, actor);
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
  choice: PlanChoice,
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

/** Before she pays, so that nobody buys a plan that her kind of account can't use. */
async function ensureTeacher(platform: Platform, actor: Actor): Promise<void> {
  if (!actor.isTeacher) await startTeaching(platform, actor);
}
