import {
  addLicenses,
  openLicensePortal,
  paidLicenses,
  previewMoreLicenses,
  licenseHold,
  setLicensesRenewal,
  startLicenseCheckout,
} from "@/server/business/billing/license-subscriptions";
import { saveRenewalOrder, type RenewalOrder } from "@/server/business/billing/renewal-orders";
import { administeredOrganization } from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";

/** `licenses` is how many there will be in all. */
type LicenseRequest = { organizationId: string; licenses: number };

export function ordersPath(organizationId: string): string {
  return `/organizations/${organizationId}/orders`;
}

/** Before any call to Stripe, which limits the whole school's requests. */
export async function requireBuyer(
  { db, limits }: Platform,
  actor: Actor,
  organizationId: string,
): Promise<void> {
  await administeredOrganization(db, actor, organizationId);
  await limits.spend("billingFromPerson", actor.id);
}

export async function requireLicensesForSale(
  platform: Platform,
  actor: Actor,
  { organizationId, licenses }: LicenseRequest,
): Promise<void> {
  const { db, settings } = platform;
  await requireBuyer(platform, actor, organizationId);
  if (!settings.billing) {
    throw new AppError("conflict", "This school sells nothing, and its seats are not limited.");
  }
  if (await licenseHold(platform, organizationId)) {
    throw new AppError(
      "conflict",
      "Your seats are waiting for a payment, so no others can be bought yet. Please see Orders and invoices.",
    );
  }
  const held = await db.license.count({ where: { organizationId, takenBackAt: null } });
  if (licenses < held) {
    throw new AppError(
      "invalid",
      `${held} people hold seats now. Choose at least that many, or take some seats back first.`,
      { field: "licenses" },
    );
  }
  const waiting = await db.licenseOrder.findFirst({
    where: { organizationId, status: "submitted" },
  });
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
  { email, ...order }: LicenseRequest & { email: string },
): Promise<{ url: string }> {
  const { organizationId, licenses } = order;
  await requireLicensesForSale(platform, actor, order);
  const checkout = await startLicenseCheckout(platform, {
    ...order,
    contact: { name: actor.name, email },
    returnPath: ordersPath(organizationId),
  });
  await audit(
    platform,
    platform.db,
    actor,
    `Began to buy ${licenses} seats by card`,
    organizationId,
  );
  return checkout;
}

export async function priceMoreLicenses(
  platform: Platform,
  actor: Actor,
  order: LicenseRequest,
): ReturnType<typeof previewMoreLicenses> {
  await requireLicensesForSale(platform, actor, order);
  return previewMoreLicenses(platform, order);
}

export async function addLicensesByCard(
  platform: Platform,
  actor: Actor,
  order: LicenseRequest & { pricedAt: string },
): Promise<void> {
  const { organizationId, licenses } = order;
  await requireLicensesForSale(platform, actor, order);
  // Licenses on credit go through the operator.
  const paid = await paidLicenses(platform, platform.db, organizationId);
  if (paid.count === 0 || paid.byInvoice) {
    throw new AppError("conflict", "Your seats aren't paid by card. Please ask for a quote.");
  }
  await addLicenses(platform, order);
  await audit(
    platform,
    platform.db,
    actor,
    `Raised its seats to ${licenses}, by card`,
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
  await setLicensesRenewal(platform, choice);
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

export async function openOrganizationPortal(
  platform: Platform,
  actor: Actor,
  organizationId: string,
): Promise<{ url: string }> {
  await requireBuyer(platform, actor, organizationId);
  const returnPath = ordersPath(organizationId);
  const portal = await openLicensePortal(platform, { organizationId, returnPath });
  // The caller can cancel the licenses there, and Stripe would not say who did.
  await audit(platform, platform.db, actor, "Opened its billing details at Stripe", organizationId);
  return portal;
}
