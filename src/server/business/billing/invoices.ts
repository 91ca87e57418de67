import type { Invoice, Subscription } from "@/generated/prisma/client";
import { readPage, type Paged } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";
import type { PayerOwner } from "./payers";

export type InvoiceStatus = "open" | "overdue" | "paid" | "void";

export type InvoiceView = {
  id: string;
  number: string;
  status: InvoiceStatus;
  /** With tax. */
  totalCents: number;
  taxCents: number;
  refundedCents: number;
  purchaseOrder: string | null;
  checkNumber: string | null;
  /** Stripe's page for printing or paying it. */
  pageUrl: string | null;
  issuedAt: string;
  dueAt: string | null;
  paidAt: string | null;
};

/** Newest first. */
export async function invoicesOf(
  { db, clock }: Platform,
  owner: PayerOwner,
  page: number,
): Promise<Paged<InvoiceView>> {
  const { rows, paging } = await readPage(page, (range) =>
    db.invoice.findMany({
      where: { payer: owner },
      orderBy: [{ issuedAt: "desc" }, { number: "desc" }, { id: "asc" }],
      ...range,
    }),
  );
  return { paging, rows: rows.map((row) => viewOfInvoice(row, clock.now())) };
}

export function viewOfInvoice(invoice: Invoice, now: Date): InvoiceView {
  return {
    id: invoice.id,
    number: invoice.number,
    status: statusOf(invoice, now),
    totalCents: invoice.dueCents,
    taxCents: invoice.taxCents,
    refundedCents: invoice.refundedCents,
    purchaseOrder: invoice.purchaseOrder,
    checkNumber: invoice.checkNumber,
    pageUrl: invoice.pageUrl,
    issuedAt: invoice.issuedAt.toISOString(),
    dueAt: invoice.dueAt?.toISOString() ?? null,
    paidAt: invoice.paidAt?.toISOString() ?? null,
  };
}

function statusOf({ status, dueAt }: Invoice, now: Date): InvoiceStatus {
  if (status === "paid" || status === "void") return status;
  return dueAt && dueAt < now ? "overdue" : "open";
}

/** The purchase-order number that was given for the next renewal, if any. */
export function renewalOrderOf(subscription: Subscription): string | null {
  const { renewalOrder, renewalOrderFor, periodEnd } = subscription;
  return renewalOrderFor && renewalOrderFor >= periodEnd ? renewalOrder : null;
}
