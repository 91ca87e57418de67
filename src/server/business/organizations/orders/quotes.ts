import type { Prisma, SeatOrder, SeatOrderStatus } from "@/generated/prisma/client";
import {
  paidSeats,
  previewFirstSeats,
  previewMoreSeats,
  seatsToAddTo,
  type PaidSeats,
} from "@/server/business/billing/seat-subscriptions";
import { DAYS_TO_PAY_INVOICE, seatPriceCents } from "@/server/people/entitlements/plans";
import { administered, changeOrganization } from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import { after, DAY } from "@/server/platform/clock";
import type { Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { requireSeatsForSale } from "./buying";
import { linesOf, type QuoteLine } from "./quote-lines";

export const QUOTE_DAYS = 60;

const LATEST_FIRST = [
  { decidedAt: "desc" },
  { number: "desc" },
] satisfies Prisma.SeatOrderOrderByWithRelationInput[];

export type OrderRef = { organizationId: string; orderId: string };

export type OrderView = Pick<
  SeatOrder,
  | "id"
  | "number"
  | "seats"
  | "seatsBefore"
  | "seatCents"
  | "totalCents"
  | "purchaseOrder"
  | "billingName"
  | "billingEmail"
  | "billingAddress"
  | "taxExemption"
  | "declineReason"
> & {
  status: SeatOrderStatus | "expired" | "outdated";
  lines: QuoteLine[];
  quotedAt: string;
  goodUntil: string;
  endsAt: string | null;
};

type BillingDetails = Pick<
  SeatOrder,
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

/** Seats added in mid-year are priced to the end of that year, so their quote can't outlast it. */
function goodUntil({ quotedAt, endsAt }: SeatOrder): Date {
  const usual = after(quotedAt, QUOTE_DAYS * DAY);
  return endsAt && endsAt < usual ? endsAt : usual;
}

/** Its price holds only while the seats, and the year that they run to, are as they were quoted. */
export function stillApplies(order: SeatOrder, paid: PaidSeats): boolean {
  const { count, endsAt } = seatsToAddTo(paid);
  return count === order.seatsBefore && endsAt?.getTime() === order.endsAt?.getTime();
}

export function statusOf(order: SeatOrder, paid: PaidSeats, now: Date): OrderView["status"] {
  if (order.status !== "quoted") return order.status;
  if (goodUntil(order) <= now) return "expired";
  return stillApplies(order, paid) ? "quoted" : "outdated";
}

export function viewOfOrder(order: SeatOrder, status: OrderView["status"]): OrderView {
  const { id, number, seats, seatsBefore, seatCents, totalCents, declineReason } = order;
  const { purchaseOrder, billingName, billingEmail, billingAddress, taxExemption } = order;
  return {
    id,
    number,
    seats,
    seatsBefore,
    seatCents,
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

/** `seats` is how many there will be in all. A quote binds her to nothing. */
export async function requestQuote(
  platform: Platform,
  actor: Actor,
  { organizationId, seats }: { organizationId: string; seats: number },
): Promise<{ id: string }> {
  const { db, clock } = platform;
  await requireSeatsForSale(platform, actor, { organizationId, seats });
  const paid = await paidSeats(platform, db, organizationId);
  const before = seatsToAddTo(paid);
  const isAddOn = before.count > 0;
  if (isAddOn && !paid.byInvoice) {
    throw new AppError("conflict", "Your seats are paid by card, so more are added by card too.");
  }
  const preview = isAddOn ? previewMoreSeats : previewFirstSeats;
  const { dueCents, parts } = await preview(platform, { organizationId, seats });

  return changeOrganization(platform, actor, organizationId, async ({ tx, record }) => {
    const { id, number } = await tx.seatOrder.create({
      data: {
        organizationId,
        status: "quoted",
        seats,
        seatsBefore: before.count,
        seatCents: seatPriceCents(seats),
        totalCents: dueCents,
        ...parts,
        taxExemption: isAddOn ? await exemptionOf(tx, organizationId) : null,
        endsAt: before.endsAt,
        quotedAt: clock.now(),
      },
    });
    await record(`Asked for quote ${number}, for ${seats} seats`);
    return { id };
  });
}

export async function readQuote(
  platform: Platform,
  actor: Actor,
  { organizationId, orderId }: OrderRef,
): Promise<Quote> {
  const { db, clock, settings } = platform;
  const { name } = await administered(db, actor, organizationId);
  const order = found(
    await db.seatOrder.findFirst({ where: { id: orderId, organizationId } }),
    "quote",
  );
  const paid = await paidSeats(platform, db, organizationId);
  const waiting = await db.seatOrder.findFirst({ where: { organizationId, status: "submitted" } });
  return {
    ...viewOfOrder(order, statusOf(order, paid, clock.now())),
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
  const contact = await tx.seatOrder.findFirst({
    where: { organizationId, status: "approved" },
    select: { billingName: true, billingEmail: true, billingAddress: true },
    orderBy: LATEST_FIRST,
  });
  return contact && { ...contact, taxExemption: await exemptionOf(tx, organizationId) };
}

/** A first order sets or clears the exemption. One for more seats can only give a new number. */
export async function exemptionOf(tx: Transaction, organizationId: string): Promise<string | null> {
  const order = await tx.seatOrder.findFirst({
    where: {
      organizationId,
      status: "approved",
      OR: [{ seatsBefore: 0 }, { taxExemption: { not: null } }],
    },
    orderBy: LATEST_FIRST,
  });
  return order?.taxExemption ?? null;
}
