import type Stripe from "stripe";
import { z } from "zod";
import type { StripeEvent } from "@/generated/prisma/client";
import type { Platform } from "@/server/platform/platform";
import { askStripe, idOf } from "../stripe";

/**
 * All that can change what we keep. Stripe lists at most twenty kinds at once. `invoice.created` is
 * left out because Stripe holds an invoice back, for up to three days, until that one is answered.
 */
export const EVENT_TYPES: Stripe.Event.Type[] = [
  "checkout.session.completed",
  "customer.updated",
  "customer.deleted",
  "customer.subscription.created",
  "customer.subscription.updated",
  "customer.subscription.deleted",
  "invoice.finalized",
  "invoice.paid",
  "invoice.payment_failed",
  "invoice.voided",
  "invoice.marked_uncollectible",
  "credit_note.created",
  "credit_note.voided",
  "charge.refunded",
  "refund.updated",
  "refund.failed",
  "charge.dispute.created",
  "charge.dispute.updated",
  "charge.dispute.closed",
];

/** All that we take from an event: whom it is about. */
export type Subject = Pick<StripeEvent, "customerId" | "chargeId">;

const objectSchema = z.object({
  id: z.string().optional(),
  object: z.string(),
  customer: z.string().nullish(),
  charge: z.string().nullish(),
});

export function subjectOf({ data }: Stripe.Event): Subject {
  const about = objectSchema.safeParse(data.object).data;
  const customerId = about?.object === "customer" ? about.id : about?.customer;
  return { customerId: customerId ?? null, chargeId: about?.charge ?? null };
}

export async function customerOf(
  platform: Platform,
  { customerId, chargeId }: Subject,
): Promise<string | null> {
  if (customerId || !chargeId) return customerId;
  return idOf((await askStripe(platform, (stripe) => stripe.charges.retrieve(chargeId))).customer);
}
