import type { LicenseOrder } from "@/generated/prisma/client";
import { isConfirmingPurchase } from "@/server/business/billing/after-checkout";
import type { InvoiceView } from "@/server/business/billing/invoices";
import {
  paidLicenses,
  refreshLicenses,
  licenseHold,
  licenseInvoices,
  type LicenseHold,
} from "@/server/business/billing/license-subscriptions";
import {
  administeredOrganization,
  changeOrganization,
} from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { readPage, type Paging } from "@/server/platform/lists/paging";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";
import { requireBuyer } from "./buying";
import { exemptionOf, orderStatusOf, viewOfOrder, type OrderRef, type OrderView } from "./quotes";

export type PurchaseOrder = {
  purchaseOrder: string;
  billingName: string;
  billingEmail: string;
  billingAddress: string;
  taxExemption: string | null;
};

export type OrdersOverview = {
  /** Null when no licenses are live. */
  term: {
    licenses: number;
    endsAt: string;
    byInvoice: boolean;
    renews: boolean;
    isOverdue: boolean;
    /** Stripe has ended them, so they can be replaced but not renewed or added to. */
    isStopped: boolean;
    /** The purchase-order number for the next renewal. */
    renewalOrder: string | null;
  } | null;
  hold: LicenseHold | null;
  /** A payment by card has been reported, but could not be read from Stripe yet. */
  isConfirming: boolean;
  /** The number of the order that waits for the operator, on whichever page it is. */
  waitingNumber: number | null;
  orders: OrderView[];
  orderPaging: Paging;
  invoices: InvoiceView[];
  invoicePaging: Paging;
};

type OverviewRequest = {
  organizationId: string;
  afresh: boolean;
  ordersPage: number;
  invoicesPage: number;
};

/** `afresh` is for the buyer's return from Checkout, which may come before Stripe's event. */
export async function ordersOverview(
  platform: Platform,
  actor: Actor,
  { organizationId, afresh, ordersPage, invoicesPage }: OverviewRequest,
): Promise<OrdersOverview> {
  const { db, clock } = platform;
  await administeredOrganization(db, actor, organizationId);
  if (afresh) {
    await requireBuyer(platform, actor, organizationId);
    await refreshLicenses(platform, organizationId);
  }
  const paid = await paidLicenses(platform, db, organizationId);
  const { count, endsAt, byInvoice, renews, isOverdue, isStopped, renewalOrder } = paid;
  const orders = await readPage(ordersPage, (range) =>
    db.licenseOrder.findMany({
      where: { organizationId },
      orderBy: { number: "desc" },
      ...range,
    }),
  );
  const invoices = await licenseInvoices(platform, organizationId, invoicesPage);
  const waiting = await db.licenseOrder.findFirst({
    where: { organizationId, status: "submitted" },
  });
  return {
    term: endsAt && {
      licenses: count,
      endsAt: endsAt.toISOString(),
      byInvoice,
      renews,
      isOverdue,
      isStopped,
      renewalOrder,
    },
    hold: await licenseHold(platform, organizationId),
    isConfirming: await isConfirmingPurchase(db, { organizationId }),
    waitingNumber: waiting?.number ?? null,
    orders: orders.rows.map((order) => viewOfOrder(order, orderStatusOf(order, paid, clock.now()))),
    orderPaging: orders.paging,
    invoices: invoices.rows,
    invoicePaging: invoices.paging,
  };
}

/** Turns a quote into an order, which waits for the operator. */
export async function submitOrder(
  platform: Platform,
  actor: Actor,
  { organizationId, orderId, ...details }: OrderRef & PurchaseOrder,
): Promise<void> {
  const { clock, settings } = platform;
  await changeOrganization(
    platform,
    actor,
    organizationId,
    async ({ tx, organization, record }) => {
      const order = await orderOf(tx, { organizationId, orderId });
      const status = orderStatusOf(
        order,
        await paidLicenses(platform, tx, organizationId),
        clock.now(),
      );
      if (status === "submitted") return;
      if (status === "expired") {
        throw new AppError("conflict", "That quote has expired. Please ask for a new one.");
      }
      if (status === "outdated") {
        throw new AppError(
          "conflict",
          "Your seats have changed since this quote. Please ask for a new one.",
        );
      }
      if (status !== "quoted") throw new AppError("conflict", `That order has been ${status}.`);
      if (await tx.licenseOrder.findFirst({ where: { organizationId, status: "submitted" } })) {
        throw new AppError("conflict", "Another order is waiting for approval. Withdraw it first.");
      }

      const taxExemption =
        details.taxExemption ??
        (order.licensesBefore > 0 ? await exemptionOf(tx, organizationId) : null);
      await tx.licenseOrder.update({
        where: { id: orderId },
        data: { ...details, taxExemption, status: "submitted", submittedAt: clock.now() },
      });
      await record(`Sent order ${order.number}, under purchase order ${details.purchaseOrder}`);
      const subject = `Order ${order.number} is waiting for approval`;
      const text = `${organization.name} has ordered seats.\n\n${settings.appUrl}/operator`;
      for (const operator of await tx.emailAddress.findMany({
        where: { person: { isOperator: true } },
      })) {
        await queueMail(platform, { to: operator.address, subject, text }, tx);
      }
    },
  );
}

export async function withdrawOrder(
  platform: Platform,
  actor: Actor,
  ref: OrderRef,
): Promise<void> {
  await changeOrganization(platform, actor, ref.organizationId, async ({ tx, record }) => {
    const { number, status } = await orderOf(tx, ref);
    if (status !== "submitted") {
      throw new AppError(
        "conflict",
        "Only an order that is waiting for approval can be withdrawn.",
      );
    }
    await tx.licenseOrder.update({
      where: { id: ref.orderId },
      data: { status: "withdrawn", decidedAt: platform.clock.now() },
    });
    await record(`Withdrew order ${number}`);
  });
}

async function orderOf(
  tx: Transaction,
  { organizationId, orderId }: OrderRef,
): Promise<LicenseOrder> {
  return found(
    await tx.licenseOrder.findFirst({ where: { id: orderId, organizationId } }),
    "order",
  );
}
