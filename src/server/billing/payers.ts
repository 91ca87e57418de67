import type Stripe from "stripe";
import type { Payer, Prisma, Subscription } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { portalId } from "./catalog";
import { askStripe, askStripeOnce } from "./stripe";

export type Owner = { personId: string } | { organizationId: string };

export type HeldSubscription = Subscription & { payer: Payer };

/** Stripe will never bill these again, or change them. */
export const NOT_ENDED = {
  status: { notIn: ["canceled", "incomplete_expired"] },
} satisfies Prisma.SubscriptionWhereInput;

export function findPayer(tx: Transaction, owner: Owner): Promise<Payer | null> {
  return tx.payer.findUnique({ where: owner });
}

/** Her payer, made with its customer at Stripe the first time that she buys. */
export async function ensurePayer(
  platform: Platform,
  owner: Owner,
  customer: Pick<Stripe.CustomerCreateParams, "name" | "email" | "test_clock">,
): Promise<Payer> {
  const { db } = platform;
  const known = await findPayer(db, owner);
  if (known) return known;

  await askStripeOnce(platform, `customer:${Object.values(owner).join()}`, async (stripe, once) => {
    const { id, email } = await stripe.customers.create({ ...customer, metadata: owner }, once);
    await db.payer.createMany({ data: { ...owner, customerId: id, email }, skipDuplicates: true });
  });
  return db.payer.findUniqueOrThrow({ where: owner });
}

/** The one that has not ended, whether or not it is paid up. */
export function currentSubscription(
  tx: Transaction,
  owner: Owner,
): Promise<HeldSubscription | null> {
  return tx.subscription.findFirst({
    where: { payer: owner, ...NOT_ENDED },
    include: { payer: true },
    orderBy: { startedAt: "desc" },
  });
}

/** Stripe's own pages for her card, her address and her receipts. */
export function openPortal(
  platform: Platform,
  { customerId }: Payer,
  returnPath: string,
): Promise<{ url: string }> {
  return askStripe(platform, async (stripe) => {
    const { url } = await stripe.billingPortal.sessions.create({
      customer: customerId,
      configuration: await portalId(stripe),
      return_url: `${platform.settings.appUrl}${returnPath}`,
    });
    return { url };
  });
}
