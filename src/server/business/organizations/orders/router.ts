import { z } from "zod";
import { MOST_SEATS } from "@/server/people/entitlements/plans";
import { email, id, line, pageNumber, pricedAt } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import {
  addSeatsByCard,
  buyByCard,
  openPortal,
  priceMoreSeats,
  setRenewal,
  setRenewalOrder,
} from "./buying";
import { seatOffer } from "./offer";
import { orderBook, submitOrder, withdrawOrder } from "./orders";
import { readQuote, requestQuote } from "./quotes";

const HOW_MANY = `Please choose a whole number of seats, from 1 to ${MOST_SEATS}.`;

const organization = z.object({ organizationId: id });
const seats = organization.extend({
  seats: z.int(HOW_MANY).min(1, HOW_MANY).max(MOST_SEATS, HOW_MANY),
});
const order = organization.extend({ orderId: id });
const purchaseOrderNumber = line("the purchase-order number", 40);
const purchaseOrder = order.extend({
  purchaseOrder: purchaseOrderNumber,
  billingName: line("the billing contact's name", 80),
  billingEmail: email,
  billingAddress: line("the billing address", 200).refine(
    (address) => /\b\d{5}(-\d{4})?$/.test(address),
    "Please end the billing address with its ZIP code.",
  ),
  taxExemption: line("the exemption number", 40).nullable(),
});

export const ordersRouter = router({
  offer: publicProcedure.query(({ ctx }) => seatOffer(ctx.platform)),

  book: personProcedure
    .input(
      organization.extend({
        afresh: z.boolean().default(false),
        ordersPage: pageNumber,
        invoicesPage: pageNumber,
      }),
    )
    .query(({ ctx, input }) => orderBook(ctx.platform, ctx.actor, input)),

  requestQuote: personProcedure
    .input(seats)
    .mutation(({ ctx, input }) => requestQuote(ctx.platform, ctx.actor, input)),

  quote: personProcedure
    .input(order)
    .query(({ ctx, input }) => readQuote(ctx.platform, ctx.actor, input)),

  submit: personProcedure
    .input(purchaseOrder)
    .mutation(({ ctx, input }) => submitOrder(ctx.platform, ctx.actor, input)),

  withdraw: personProcedure
    .input(order)
    .mutation(({ ctx, input }) => withdrawOrder(ctx.platform, ctx.actor, input)),

  buyByCard: personProcedure
    .input(seats.extend({ email }))
    .mutation(({ ctx, input }) => buyByCard(ctx.platform, ctx.actor, input)),

  priceMore: personProcedure
    .input(seats)
    .mutation(({ ctx, input }) => priceMoreSeats(ctx.platform, ctx.actor, input)),

  addByCard: personProcedure
    .input(seats.extend({ pricedAt }))
    .mutation(({ ctx, input }) => addSeatsByCard(ctx.platform, ctx.actor, input)),

  setRenewal: personProcedure
    .input(organization.extend({ renews: z.boolean() }))
    .mutation(({ ctx, input }) => setRenewal(ctx.platform, ctx.actor, input)),

  setRenewalOrder: personProcedure
    .input(
      organization.extend({
        purchaseOrder: purchaseOrderNumber.nullable(),
        renewsAt: z.iso.datetime().max(40),
      }),
    )
    .mutation(({ ctx, input }) => setRenewalOrder(ctx.platform, ctx.actor, input)),

  openPortal: personProcedure
    .input(organization)
    .mutation(({ ctx, input }) => openPortal(ctx.platform, ctx.actor, input.organizationId)),
});
