// Billing for an organization's licenses. Callers have checked who is asking. Only `paidLicenses`
// may be called inside a transaction: the rest wait on Stripe, and have brought our rows up to date
// on return.
import type { Payer } from "@/generated/prisma/client";
import { MOST_LICENSES } from "@/server/people/entitlements/inputs";
import { DAYS_TO_PAY_INVOICE, licensesTotalCents } from "@/server/people/entitlements/plans";
import { licenseSubscription } from "@/server/people/licenses/subscription";
import { billingSettings } from "@/server/platform/billing-settings";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Paged } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";
import { priceId } from "./catalog";
import {
  applyChange,
  cancelSubscription,
  finalizeLatest,
  previewChange,
  resumeSubscription,
  returnFromCheckout,
  subscriptionToChange,
  type ChangePreview,
} from "./changes";
import { closeCheckouts, openCheckout, requireNoSubscription } from "./checkout";
import { invoicesOf, renewalOrderOf, viewOfInvoice, type InvoiceView } from "./invoices";
import {
  currentSubscription,
  ensurePayer,
  findPayer,
  openPortal,
  type HeldSubscription,
} from "./payers";
import type { PriceParts } from "./price-parts";
import { restoreRenewalOrder, purchaseOrderFields, underPurchaseOrder } from "./renewal-orders";
import { askStripe, askStripeOnce, everyPage } from "./stripe";
import { syncPayer } from "./sync/sync";

export type PaidLicenses = {
  /** `Infinity` in a self-hosted school, and 0 when none are bought or they have ended. */
  count: number;
  endsAt: Date | null;
  byInvoice: boolean;
  renews: boolean;
  isOverdue: boolean;
  /** Stripe has ended them. They run to `endsAt`, and can be replaced but not changed. */
  isStopped: boolean;
  renewalOrder: string | null;
};

/** Who gets the invoices. Sales tax needs an address that ends with a ZIP code. */
export type BillingContact = { name: string; email: string; address?: string | null };

/** `licenses` is always the number that there will be in all. */
type LicenseRequest = { organizationId: string; licenses: number };
type Buyer = { contact: BillingContact; taxExempt?: boolean };
type Ordered = { purchaseOrder: string };

export async function paidLicenses(
  { settings, clock }: Platform,
  tx: Transaction,
  organizationId: string,
): Promise<PaidLicenses> {
  const none = {
    count: 0,
    endsAt: null,
    byInvoice: false,
    renews: false,
    isOverdue: false,
    isStopped: false,
    renewalOrder: null,
  };
  if (!settings.billing) return { ...none, count: Infinity };

  const held = await licenseSubscription(tx, organizationId, clock.now());
  if (!held) return none;
  const { quantity, periodEnd, byInvoice, renews, overdueSince } = held;
  const isStopped = held.status === "canceled";
  return {
    count: quantity,
    endsAt: isStopped ? held.accessUntil : periodEnd,
    byInvoice,
    renews,
    isOverdue: !!overdueSince,
    isStopped,
    renewalOrder: renewalOrderOf(held),
  };
}

/** What a new order would add to. Stopped licenses count as none, since it replaces them. */
export function licensesToAddTo(paid: PaidLicenses): Pick<PaidLicenses, "count" | "endsAt"> {
  return paid.isStopped ? { count: 0, endsAt: null } : paid;
}

export type LicenseHold = "awaitingPayment" | "lapsed";

/** Why licenses that Stripe has not ended give no access. No others can be bought meanwhile. */
export async function licenseHold(
  { db, clock }: Platform,
  organizationId: string,
): Promise<LicenseHold | null> {
  const held = await currentSubscription(db, { organizationId });
  if (!held || held.byInvoice || (held.accessUntil && held.accessUntil > clock.now())) return null;
  return held.overdueSince ? "lapsed" : "awaitingPayment";
}

/**
 * By card. The buyer comes back to `returnPath`, with `?checkout=done` after a payment: call
 * `refreshLicenses` then.
 */
export async function startLicenseCheckout(
  platform: Platform,
  {
    organizationId,
    licenses,
    returnPath,
    ...buyer
  }: LicenseRequest & Buyer & { returnPath: string },
): Promise<{ url: string }> {
  requireLicenseCount(licenses);
  const payer = await setBillingContact(platform, { organizationId, ...buyer });
  const purchase = { plan: "seats", interval: "year", quantity: licenses, credit: null } as const;
  return openCheckout(platform, payer, { ...purchase, returnPath });
}

/**
 * Sends a net-30 invoice. The licenses are live at once. Safe to repeat with the same `orderId`.
 */
export async function startInvoicedLicenses(
  platform: Platform,
  order: LicenseRequest & Buyer & Ordered & { orderId: string },
): Promise<void> {
  const { licenses, purchaseOrder, orderId } = order;
  requireLicenseCount(licenses);
  const payer = await setBillingContact(platform, order);
  const customer = payer.customerId;

  const subscription = await askStripeOnce(
    platform,
    `invoiced-seats:${payer.id}`,
    async (stripe, once) => {
      const existing = await everyPage(stripe.subscriptions.list({ customer, status: "all" }));
      const begun = existing.find(({ metadata }) => metadata.orderId === orderId);
      if (begun) return begun;

      await closeCheckouts(stripe, payer);
      await requireNoSubscription(platform, payer);
      return stripe.subscriptions.create(
        {
          customer,
          items: [{ price: await priceId(stripe, "seats", "year"), quantity: licenses }],
          collection_method: "send_invoice",
          days_until_due: DAYS_TO_PAY_INVOICE,
          invoice_settings: purchaseOrderFields(purchaseOrder),
          metadata: { orderId },
          ...(billingSettings(platform).collectsTax && { automatic_tax: { enabled: true } }),
        },
        once,
      );
    },
  );
  await askStripe(platform, (stripe) => finalizeLatest(stripe, subscription));
  await syncPayer(platform, payer);
  await restoreRenewalOrder(platform, subscription.id);
}

/** Before tax, which needs an address. Credit that is left from earlier licenses comes off. */
export async function previewFirstLicenses(
  platform: Platform,
  { organizationId, licenses }: LicenseRequest,
): Promise<{ dueCents: number; parts: PriceParts }> {
  const payer = await findPayer(platform.db, { organizationId });
  const customer =
    payer && (await askStripe(platform, (stripe) => stripe.customers.retrieve(payer.customerId)));
  const cents = licensesTotalCents(licenses);
  const dueCents = Math.max(0, cents + (customer && !customer.deleted ? customer.balance : 0));
  return { dueCents, parts: { unusedCents: 0, taxCents: 0, balanceCents: dueCents - cents } };
}

export async function previewMoreLicenses(
  platform: Platform,
  { organizationId, licenses }: LicenseRequest,
): Promise<ChangePreview & { renewalCents: number }> {
  const subscription = await subscriptionToChange(platform, { organizationId });
  requireMore(subscription, licenses);
  const preview = await previewChange(platform, subscription, { quantity: licenses });
  return { ...preview, renewalCents: licensesTotalCents(licenses) };
}

/**
 * Prorated to the same end date, and paid the way that the first licenses were. Without a preview's
 * `pricedAt`, which lasts an hour, they are priced from now. Safe to repeat.
 */
export async function addLicenses(
  platform: Platform,
  order: LicenseRequest & Partial<Ordered> & { pricedAt?: string },
): Promise<void> {
  const { organizationId, licenses, purchaseOrder, pricedAt } = order;
  const subscription = await subscriptionToChange(platform, { organizationId });
  if (subscription.quantity === licenses) return;
  requireMore(subscription, licenses);
  const when = pricedAt ? new Date(pricedAt) : undefined;
  const change = (): Promise<void> =>
    applyChange(platform, subscription, { quantity: licenses }, when);
  await (purchaseOrder
    ? underPurchaseOrder(platform, subscription, purchaseOrder, change)
    : change());
}

/** Marks an invoice as paid outside Stripe. Safe to repeat with the same check. */
export async function recordCheck(
  platform: Platform,
  { invoiceId, checkNumber }: { invoiceId: string; checkNumber: string },
): Promise<InvoiceView & { organizationId: string }> {
  const { db, clock } = platform;
  const where = { id: invoiceId, payer: { organizationId: { not: null } } };
  const { payer } = found(
    await db.invoice.findFirst({ where, include: { payer: true } }),
    "invoice",
  );
  await askStripeOnce(platform, `check:${invoiceId}`, async (stripe, once) => {
    const { status } = await stripe.invoices.retrieve(invoiceId);
    if (status === "paid") return;
    if (status === "void") throw new AppError("conflict", "That invoice has been voided.");
    await stripe.invoices.update(invoiceId, { metadata: { checkNumber } });
    await stripe.invoices.pay(invoiceId, { paid_out_of_band: true }, once);
  });
  await syncPayer(platform, payer);
  const paid = await db.invoice.findUniqueOrThrow({ where: { id: invoiceId } });
  if (paid.checkNumber !== checkNumber) {
    const how = paid.checkNumber ? `by check ${paid.checkNumber}` : "through Stripe";
    throw new AppError(
      "conflict",
      `Invoice ${paid.number} was already paid ${how}, so check ${checkNumber} has not been recorded.`,
    );
  }
  const organizationId = found(payer.organizationId, "organization");
  return { ...viewOfInvoice(paid, clock.now()), organizationId };
}

export function licenseInvoices(
  platform: Platform,
  organizationId: string,
  page: number,
): Promise<Paged<InvoiceView>> {
  return invoicesOf(platform, { organizationId }, page);
}

/**
 * One organization's or every organization's invoices that wait for a check, the longest due first. The list is never
 * cut, since some of those never leave it and a check is recorded only from its row.
 */
export async function unpaidLicenseInvoices(
  { db, clock }: Platform,
  organizationId?: string,
): Promise<(InvoiceView & { organization: { id: string; name: string } })[]> {
  const rows = await db.invoice.findMany({
    // Stripe can be set to write off a late invoice, which its check can still pay.
    where: {
      status: { in: ["open", "uncollectible"] },
      dueAt: { not: null },
      payer: { organizationId: organizationId ?? { not: null } },
    },
    include: { payer: { select: { organization: { select: { id: true, name: true } } } } },
    orderBy: { dueAt: "asc" },
  });
  return rows.flatMap(({ payer: { organization }, ...invoice }) =>
    organization ? { ...viewOfInvoice(invoice, clock.now()), organization } : [],
  );
}

/** For a return from Checkout, which may come before Stripe's event. */
export function refreshLicenses(platform: Platform, organizationId: string): Promise<void> {
  return returnFromCheckout(platform, { organizationId });
}

export function setLicensesRenewal(
  platform: Platform,
  { organizationId, renews }: { organizationId: string; renews: boolean },
): Promise<void> {
  return (renews ? resumeSubscription : cancelSubscription)(platform, { organizationId });
}

export async function openLicensePortal(
  platform: Platform,
  { organizationId, returnPath }: { organizationId: string; returnPath: string },
): Promise<{ url: string }> {
  const payer = found(await findPayer(platform.db, { organizationId }), "billing account");
  return openPortal(platform, payer, returnPath);
}

export async function setBillingContact(
  platform: Platform,
  { organizationId, contact, taxExempt }: Buyer & { organizationId: string },
): Promise<Payer> {
  const { name } = found(
    await platform.db.organization.findUnique({ where: { id: organizationId } }),
    "organization",
  );
  const { email, address } = contact;
  const payer = await ensurePayer(platform, { organizationId }, { name, email });
  const postalCode = address?.match(/\b(\d{5})(-\d{4})?\s*$/)?.[1];
  await askStripe(platform, (stripe) =>
    stripe.customers.update(payer.customerId, {
      name: `${name}, attention ${contact.name}`,
      email,
      ...(address && { address: { line1: address, postal_code: postalCode, country: "US" } }),
      ...(taxExempt !== undefined && { tax_exempt: taxExempt ? "exempt" : "none" }),
    }),
  );
  return payer;
}

function requireLicenseCount(licenses: number): void {
  if (!Number.isInteger(licenses) || licenses < 1 || licenses > MOST_LICENSES) {
    throw new AppError("invalid", `Please choose from 1 to ${MOST_LICENSES} seats.`, {
      field: "licenses",
    });
  }
}

function requireMore({ quantity }: HeldSubscription, licenses: number): void {
  requireLicenseCount(licenses);
  if (licenses <= quantity) {
    throw new AppError("invalid", `You have ${quantity} seats. Please choose a larger number.`, {
      field: "licenses",
    });
  }
}
