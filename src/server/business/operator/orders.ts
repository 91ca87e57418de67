import type { LicenseOrder } from "@/generated/prisma/client";
import { endLicenses } from "@/server/business/billing/end-licenses";
import {
  addLicenses,
  paidLicenses,
  recordCheck,
  setBillingContact,
  startInvoicedLicenses,
  unpaidLicenseInvoices,
} from "@/server/business/billing/license-subscriptions";
import { ordersPath } from "@/server/business/organizations/orders/buying";
import { markApproved, markDeclined } from "@/server/business/organizations/orders/decisions";
import {
  stillApplies,
  viewOfOrder,
  type OrderView,
} from "@/server/business/organizations/orders/quotes";
import { DAYS_TO_PAY_INVOICE } from "@/server/people/entitlements/plans";
import { addressesOfAdministrators } from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { readPage, type Paging } from "@/server/platform/lists/paging";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";

export type OrderToDecide = OrderView & {
  organizationName: string;
  owner: { name: string; email: string | null; confirmed: boolean } | null;
};

export type PendingOrders = {
  waiting: OrderToDecide[];
  waitingPaging: Paging;
  unpaid: Awaited<ReturnType<typeof unpaidLicenseInvoices>>;
  decided: OrderToDecide[];
  decidedPaging: Paging;
};

export async function pendingOrders(
  platform: Platform,
  { waitingPage, decidedPage }: { waitingPage: number; decidedPage: number },
): Promise<PendingOrders> {
  const { db } = platform;
  const owners = {
    where: { role: "owner" },
    select: { person: { include: { email: true } } },
  } as const;
  const include = { organization: { select: { name: true, staff: owners } } };
  const waiting = await readPage(waitingPage, (range) =>
    db.licenseOrder.findMany({
      where: { status: "submitted" },
      include,
      orderBy: [{ submittedAt: "asc" }, { id: "asc" }],
      ...range,
    }),
  );
  const decided = await readPage(decidedPage, (range) =>
    db.licenseOrder.findMany({
      where: { status: { in: ["approved", "declined"] } },
      include,
      orderBy: [{ decidedAt: "desc" }, { id: "asc" }],
      ...range,
    }),
  );

  function toJudge({ organization, ...order }: (typeof waiting.rows)[number]): OrderToDecide {
    const [owner] = organization.staff.map(({ person: { name, email } }) => ({
      name,
      email: email?.address ?? null,
      confirmed: Boolean(email?.verifiedAt),
    }));
    const view = viewOfOrder(order, order.status);
    return { ...view, organizationName: organization.name, owner: owner ?? null };
  }

  const unpaid = await unpaidLicenseInvoices(platform);
  return {
    waiting: waiting.rows.map(toJudge),
    waitingPaging: waiting.paging,
    unpaid,
    decided: decided.rows.map(toJudge),
    decidedPaging: decided.paging,
  };
}

/**
 * Stripe goes first, by calls that are safe to repeat. So after a failure the order is still
 * waiting, and approving it again sends no second invoice.
 */
export async function approveOrder(
  platform: Platform,
  actor: Actor,
  orderId: string,
): Promise<void> {
  const order = await waitingOrder(platform.db, orderId);
  await invoiceOrder(platform, order);
  // If it closed while Stripe was at work, nobody is left to stop these licenses from renewing.
  const closed = { id: order.organizationId, closedAt: { not: null } };
  if (await platform.db.organization.count({ where: closed }))
    await endLicenses(platform, closed.id);

  await platform.db.$transaction(async (tx) => {
    if (!(await markApproved(tx, orderId, platform.clock.now()))) return;
    await audit(platform, tx, actor, `Approved order ${order.number}`, order.organizationId);
    const payment =
      order.totalCents > 0
        ? `The invoice goes to ${order.billingEmail}, and is due in ${DAYS_TO_PAY_INVOICE} days.`
        : "Your credit covers the price of the seats.";
    await writeToAdministrators(platform, tx, order, {
      subject: "Your seats are ready",
      message: `Order ${order.number} is approved, and you can hand out its seats now. ${payment}`,
    });
  });
}

async function invoiceOrder(platform: Platform, order: LicenseOrder): Promise<void> {
  const { id: orderId, organizationId, licenses } = order;
  const purchase = {
    organizationId,
    licenses,
    purchaseOrder: found(order.purchaseOrder, "purchase order"),
    contact: {
      name: found(order.billingName, "billing contact"),
      email: found(order.billingEmail, "billing contact"),
      address: order.billingAddress,
    },
    taxExempt: order.taxExemption !== null,
  };
  if (order.licensesBefore === 0) return startInvoicedLicenses(platform, { ...purchase, orderId });

  const paid = await paidLicenses(platform, platform.db, organizationId);
  if (paid.count !== licenses && !stillApplies(order, paid)) {
    throw new AppError(
      "conflict",
      "Its seats have changed or renewed since the quote, so the price no longer holds. Decline it, and they can ask again.",
    );
  }
  // The quote was priced with any exemption that it already has, so a blank number keeps that.
  await setBillingContact(platform, { ...purchase, taxExempt: purchase.taxExempt || undefined });
  await addLicenses(platform, purchase);
}

export async function declineOrder(
  platform: Platform,
  actor: Actor,
  { orderId, reason }: { orderId: string; reason: string },
): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    const order = await waitingOrder(tx, orderId);
    await markDeclined(tx, orderId, reason, platform.clock.now());
    const summary = `Declined order ${order.number}: ${reason}`;
    await audit(platform, tx, actor, summary, order.organizationId);
    await writeToAdministrators(platform, tx, order, {
      subject: `We couldn't approve order ${order.number}`,
      message: `${reason}\n\nYou owe nothing for it, and can ask for a new quote at any time.`,
    });
  });
}

export async function receiveCheck(
  platform: Platform,
  actor: Actor,
  check: { invoiceId: string; checkNumber: string },
): Promise<void> {
  const { number, organizationId } = await recordCheck(platform, check);
  const summary = `Recorded check ${check.checkNumber} for invoice ${number}`;
  await audit(platform, platform.db, actor, summary, organizationId);
}

async function waitingOrder(tx: Transaction, orderId: string): Promise<LicenseOrder> {
  const where = { id: orderId, status: { not: "quoted" } } as const;
  const order = found(await tx.licenseOrder.findFirst({ where }), "order");
  if (order.status !== "submitted") {
    throw new AppError("conflict", `Order ${order.number} has already been ${order.status}.`);
  }
  return order;
}

async function writeToAdministrators(
  platform: Platform,
  tx: Transaction,
  { organizationId }: LicenseOrder,
  { subject, message }: { subject: string; message: string },
): Promise<void> {
  const text = `${message}\n\n${platform.settings.appUrl}${ordersPath(organizationId)}`;
  const { name } = await tx.organization.findUniqueOrThrow({ where: { id: organizationId } });
  for (const to of await addressesOfAdministrators(tx, organizationId))
    await queueMail(platform, { to, subject: `${name}: ${subject}`, text }, tx);
}
