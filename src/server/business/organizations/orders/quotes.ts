import type { Prisma, LicenseOrder, LicenseOrderStatus } from "@/generated/prisma/client";
import {
  paidLicenses,
  previewFirstLicenses,
  previewMoreLicenses,
  licensesToAddTo,
  type PaidLicenses,
} from "@/server/business/billing/license-subscriptions";
import { DAYS_TO_PAY_INVOICE, licensePriceCents } from "@/server/people/entitlements/plans";
import {
  administeredOrganization,
  changeOrganization,
} from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import { after, DAY } from "@/server/platform/clock";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { requireLicensesForSale } from "./buying";
import { linesOf, type QuoteLine } from "./quote-lines";

export const QUOTE_DAYS = 60;

const LATEST_FIRST = [
  { decidedAt: "desc" },
  { number: "desc" },
] satisfies Prisma.LicenseOrderOrderByWithRelationInput[];

export type OrderRef = { organizationId: string; orderId: string };

export type OrderView = Pick<
  LicenseOrder,
  | "id"
  | "number"
  | "licenses"
  | "licensesBefore"
  | "licenseCents"
  | "totalCents"
  | "purchaseOrder"
  | "billingName"
  | "billingEmail"
  | "billingAddress"
  | "taxExemption"
  | "declineReason"
> & {
  status: LicenseOrderStatus | "expired" | "outdated";
  lines: QuoteLine[];
  quotedAt: string;
  goodUntil: string;
  endsAt: string | null;
};

type BillingDetails = Pick<
  LicenseOrder,
  "billingName" | "billingEmail" | "billingAddress" | "taxExemption"
>;

export type Quote = OrderView & {
  buyer: string;
  seller: { name: string; address: string; email: string | null };
  daysToPay: number;
  /** From its last order, to start the form with. */
  onFile: BillingDetails | null;
  /** The number of the order that waits for the operator. No other can be placed meanwhile. */
  waitingNumber: number | null;
};

/**
 * Licenses added in mid-year are priced to the end of that year, so their quote can't outlast it.
 */
function goodUntil({ quotedAt, endsAt }: LicenseOrder): Date {
  const usual = after(quotedAt, QUOTE_DAYS * DAY);
  return endsAt && endsAt < usual ? endsAt : usual;
}

/**
 * Its price holds only while the licenses, and the year that they run to, are as they were quoted.
 */
export function stillApplies(order: LicenseOrder, paid: PaidLicenses): boolean {
  const { count, endsAt } = licensesToAddTo(paid);
  return count === order.licensesBefore && endsAt?.getTime() === order.endsAt?.getTime();
}

export function orderStatusOf(
  order: LicenseOrder,
  paid: PaidLicenses,
  now: Date,
): OrderView["status"] {
  if (order.status !== "quoted") return order.status;
  if (goodUntil(order) <= now) return "expired";
  return stillApplies(order, paid) ? "quoted" : "outdated";
}

export function viewOfOrder(order: LicenseOrder, status: OrderView["status"]): OrderView {
  const { id, number, licenses, licensesBefore, licenseCents, totalCents, declineReason } = order;
  const { purchaseOrder, billingName, billingEmail, billingAddress, taxExemption } = order;
  return {
    id,
    number,
    licenses,
    licensesBefore,
    licenseCents,
    totalCents,
    declineReason,
    purchaseOrder,
    billingName,
    billingEmail,
    billingAddress,
    taxExemption,
    status,
    lines: linesOf(order),
    quotedAt: order.quotedAt.toISOString(),
    goodUntil: goodUntil(order).toISOString(),
    endsAt: order.endsAt?.toISOString() ?? null,
  };
}

/** `licenses` is how many there will be in all. A quote commits the organization to nothing. */
export async function requestQuote(
  platform: Platform,
  actor: Actor,
  { organizationId, licenses }: { organizationId: string; licenses: number },
): Promise<{ id: string }> {
  const { db, clock } = platform;
  await requireLicensesForSale(platform, actor, { organizationId, licenses });
  const paid = await paidLicenses(platform, db, organizationId);
  const before = licensesToAddTo(paid);
  const isAddOn = before.count > 0;
  if (isAddOn && !paid.byInvoice) {
    throw new AppError("conflict", "Your seats are paid by card, so more are added by card too.");
  }
  const preview = isAddOn ? previewMoreLicenses : previewFirstLicenses;
  const { dueCents, parts } = await preview(platform, { organizationId, licenses });

  return changeOrganization(platform, actor, organizationId, async ({ tx, record }) => {
    const { id, number } = await tx.licenseOrder.create({
      data: {
        organizationId,
        status: "quoted",
        licenses,
        licensesBefore: before.count,
        licenseCents: licensePriceCents(licenses),
        totalCents: dueCents,
        ...parts,
        taxExemption: isAddOn ? await exemptionOf(tx, organizationId) : null,
        endsAt: before.endsAt,
        quotedAt: clock.now(),
      },
    });
    await record(`Asked for quote ${number}, for ${licenses} seats`);
    return { id };
  });
}

export async function readQuote(
  platform: Platform,
  actor: Actor,
  { organizationId, orderId }: OrderRef,
): Promise<Quote> {
  const { db, clock, settings } = platform;
  const { name } = await administeredOrganization(db, actor, organizationId);
  const order = found(
    await db.licenseOrder.findFirst({ where: { id: orderId, organizationId } }),
    "quote",
  );
  const paid = await paidLicenses(platform, db, organizationId);
  const waiting = await db.licenseOrder.findFirst({
    where: { organizationId, status: "submitted" },
  });
  return {
    ...viewOfOrder(order, orderStatusOf(order, paid, clock.now())),
    buyer: name,
    seller: {
      name: settings.operatorName,
      address: settings.appUrl,
      email: settings.operatorEmail ?? null,
    },
    daysToPay: DAYS_TO_PAY_INVOICE,
    onFile: await detailsOnFile(db, organizationId),
    waitingNumber: waiting?.number ?? null,
  };
}

async function detailsOnFile(
  tx: Transaction,
  organizationId: string,
): Promise<BillingDetails | null> {
  const contact = await tx.licenseOrder.findFirst({
    where: { organizationId, status: "approved" },
    select: { billingName: true, billingEmail: true, billingAddress: true },
    orderBy: LATEST_FIRST,
  });
  return contact && { ...contact, taxExemption: await exemptionOf(tx, organizationId) };
}

/** A first order sets or clears the exemption. One for more licenses can only give a new number. */
export async function exemptionOf(tx: Transaction, organizationId: string): Promise<string | null> {
  const order = await tx.licenseOrder.findFirst({
    where: {
      organizationId,
      status: "approved",
      OR: [{ licensesBefore: 0 }, { taxExemption: { not: null } }],
    },
    orderBy: LATEST_FIRST,
  });
  return order?.taxExemption ?? null;
}
