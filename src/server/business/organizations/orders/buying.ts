import { saveRenewalOrder, type RenewalOrder } from "@/server/business/billing/renewal-orders";
import {
  addSeats,
  openSeatPortal,
  paidSeats,
  previewMoreSeats,
  seatHold,
  setSeatsRenewal,
  startSeatCheckout,
} from "@/server/business/billing/seat-subscriptions";
import { administered } from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";

/** `seats` is how many there will be in all. */
type Seats = { organizationId: string; seats: number };

export function ordersPath(organizationId: string): string {
  return `/organizations/${organizationId}/orders`;
}

/** Before any call to Stripe, which limits the whole school's requests. */
export async function requireBuyer(
  { db, limits }: Platform,
  actor: Actor,
  organizationId: string,
): Promise<void> {
  await administered(db, actor, organizationId);
  await limits.spend("billingFromPerson", actor.id);
}

export async function requireSeatsForSale(
  platform: Platform,
  actor: Actor,
  { organizationId, seats }: Seats,
): Promise<void> {
  const { db, settings } = platform;
  await requireBuyer(platform, actor, organizationId);
  if (!settings.billing) {
    throw new AppError("conflict", "This school sells nothing, and its seats are not limited.");
  }
  if (await seatHold(platform, organizationId)) {
    throw new AppError(
      "conflict",
      "Your seats are waiting for a payment, so no others can be bought yet. Please see Orders and invoices.",
    );
  }
  const held = await db.seat.count({ where: { organizationId, takenBackAt: null } });
  if (seats < held) {
    throw new AppError(
      "invalid",
      `${held} people hold seats now. Choose at least that many, or take some seats back first.`,
      { field: "seats" },
    );
  }
  const waiting = await db.seatOrder.findFirst({ where: { organizationId, status: "submitted" } });
  if (waiting) {
    throw new AppError(
      "conflict",
      `Order ${waiting.number} is waiting for approval. Withdraw it first, if you want a different one.`,
    );
  }
}

export async function buyByCard(
  platform: Platform,
  actor: Actor,
  { email, ...order }: Seats & { email: string },
): Promise<{ url: string }> {
  const { organizationId, seats } = order;
  await requireSeatsForSale(platform, actor, order);
  const checkout = await startSeatCheckout(platform, {
    ...order,
    contact: { name: actor.name, email },
    returnPath: ordersPath(organizationId),
  });
  await audit(platform, platform.db, actor, `Began to buy ${seats} seats by card`, organizationId);
  return checkout;
}

export async function priceMoreSeats(
  platform: Platform,
  actor: Actor,
  order: Seats,
): ReturnType<typeof previewMoreSeats> {
  await requireSeatsForSale(platform, actor, order);
  return previewMoreSeats(platform, order);
}

export async function addSeatsByCard(
  platform: Platform,
  actor: Actor,
  order: Seats & { pricedAt: string },
): Promise<void> {
  const { organizationId, seats } = order;
  await requireSeatsForSale(platform, actor, order);
  // Seats on credit go through the operator.
  const paid = await paidSeats(platform, platform.db, organizationId);
  if (paid.count === 0 || paid.byInvoice) {
    throw new AppError("conflict", "Your seats aren't paid by card. Please ask for a quote.");
  }
  await addSeats(platform, order);
  await audit(
    platform,
    platform.db,
    actor,
    `Raised its seats to ${seats}, by card`,
    organizationId,
  );
}

export async function setRenewal(
  platform: Platform,
  actor: Actor,
  choice: { organizationId: string; renews: boolean },
): Promise<void> {
  const { organizationId, renews } = choice;
  await requireBuyer(platform, actor, organizationId);
  await setSeatsRenewal(platform, choice);
  const summary = `Turned the renewal of its seats ${renews ? "on" : "off"}`;
  await audit(platform, platform.db, actor, summary, organizationId);
}

export async function setRenewalOrder(
  platform: Platform,
  actor: Actor,
  order: RenewalOrder,
): Promise<void> {
  const { organizationId, purchaseOrder } = order;
  await requireBuyer(platform, actor, organizationId);
  await saveRenewalOrder(platform, order);
  const summary = purchaseOrder
    ? `Gave purchase order ${purchaseOrder} for the renewal`
    : "Took the purchase order off the renewal";
  await audit(platform, platform.db, actor, summary, organizationId);
}

export async function openPortal(
  platform: Platform,
  actor: Actor,
  organizationId: string,
): Promise<{ url: string }> {
  await requireBuyer(platform, actor, organizationId);
  const returnPath = ordersPath(organizationId);
  const portal = await openSeatPortal(platform, { organizationId, returnPath });
  // She can cancel the seats there, and Stripe would not say who did.
  await audit(platform, platform.db, actor, "Opened its billing details at Stripe", organizationId);
  return portal;
}
