import type Stripe from "stripe";
import type { Payer, Prisma, Subscription } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { portalId } from "./catalog";
import { askStripe, askStripeOnce } from "./stripe";

export type PayerOwner = { personId: string } | { organizationId: string };

export type HeldSubscription = Subscription & { payer: Payer };

/** Stripe will never bill these again, or change them. */
export const NOT_ENDED = {
  status: { notIn: ["canceled", "incomplete_expired"] },
} satisfies Prisma.SubscriptionWhereInput;

export function findPayer(tx: Transaction, owner: PayerOwner): Promise<Payer | null> {
  return tx.payer.findUnique({ where: owner });
}

export async function payerOfCustomer(tx: Transaction, customerId: string): Promise<Payer | null> {
  return (
    (await tx.payer.findUnique({ where: { customerId } })) ??
    (await tx.payer.findFirst({ where: { formerCustomerIds: { has: customerId } } }))
  );
}

/** An operator can delete a customer in the dashboard, and Stripe then refuses it everything. */
export async function isCustomerDeleted(
  platform: Platform,
  { customerId }: Payer,
): Promise<boolean> {
  const { deleted } = await askStripe(platform, (stripe) => stripe.customers.retrieve(customerId));
  return deleted === true;
}

/** The owner's payer, with a customer at Stripe that can buy: a new one if it has none. */
export async function ensurePayer(
  platform: Platform,
  owner: PayerOwner,
  customer: Pick<Stripe.CustomerCreateParams, "name" | "email" | "test_clock">,
): Promise<Payer> {
  const { db } = platform;
  const known = await findPayer(db, owner);
  if (known && !(await isCustomerDeleted(platform, known))) return known;

  await askStripeOnce(platform, `customer:${Object.values(owner).join()}`, async (stripe, once) => {
    const { id, email } = await stripe.customers.create({ ...customer, metadata: owner }, once);
    const data = { ...owner, customerId: id, email };
    if (!known) return db.payer.createMany({ data, skipDuplicates: true });
    return db.payer.updateMany({
      where: { customerId: known.customerId },
      data: { ...data, formerCustomerIds: { push: known.customerId } },
    });
  });
  return db.payer.findUniqueOrThrow({ where: owner });
}

/** The one that has not ended, whether or not it is paid up. */
export function currentSubscription(
  tx: Transaction,
  owner: PayerOwner,
): Promise<HeldSubscription | null> {
  return tx.subscription.findFirst({
    where: { payer: owner, ...NOT_ENDED },
    include: { payer: true },
    orderBy: { startedAt: "desc" },
  });
}

/** Stripe's own pages for the payer's card, address and receipts. */
export async function openPortal(
  platform: Platform,
  payer: Payer,
  returnPath: string,
): Promise<{ url: string }> {
  if (await isCustomerDeleted(platform, payer)) {
    throw new AppError("conflict", "We have no card on file. You can give one when you next buy.");
  }
  return askStripe(platform, async (stripe) => {
    const { url } = await stripe.billingPortal.sessions.create({
      customer: payer.customerId,
      configuration: await portalId(stripe),
      return_url: `${platform.settings.appUrl}${returnPath}`,
    });
    return { url };
  });
}
