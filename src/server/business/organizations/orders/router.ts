import { z } from "zod";
import { instant, pageNumber } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { organization } from "../inputs";
import {
  addLicensesByCard,
  buyByCard,
  openOrganizationPortal,
  priceMoreLicenses,
  setRenewal,
  setRenewalOrder,
} from "./buying";
import {
  buyByCardInput,
  licensesInput,
  order,
  renewalOrderInput,
  submitOrderInput,
} from "./inputs";
import { licenseOffer } from "./offer";
import { ordersOverview, submitOrder, withdrawOrder } from "./orders";
import { readQuote, requestQuote } from "./quotes";

export const ordersRouter = router({
  offer: publicProcedure.query(({ ctx }) => licenseOffer(ctx.platform)),

  overview: personProcedure
    .input(
      organization.extend({
        afresh: z.boolean().default(false),
        ordersPage: pageNumber,
        invoicesPage: pageNumber,
      }),
    )
    .query(({ ctx, input }) => ordersOverview(ctx.platform, ctx.actor, input)),

  requestQuote: personProcedure
    .input(licensesInput)
    .mutation(({ ctx, input }) => requestQuote(ctx.platform, ctx.actor, input)),

  quote: personProcedure
    .input(order)
    .query(({ ctx, input }) => readQuote(ctx.platform, ctx.actor, input)),

  submit: personProcedure
    .input(submitOrderInput)
    .mutation(({ ctx, input }) => submitOrder(ctx.platform, ctx.actor, input)),

  withdraw: personProcedure
    .input(order)
    .mutation(({ ctx, input }) => withdrawOrder(ctx.platform, ctx.actor, input)),

  buyByCard: personProcedure
    .input(buyByCardInput)
    .mutation(({ ctx, input }) => buyByCard(ctx.platform, ctx.actor, input)),

  priceMore: personProcedure
    .input(licensesInput)
    .mutation(({ ctx, input }) => priceMoreLicenses(ctx.platform, ctx.actor, input)),

  addByCard: personProcedure
    .input(licensesInput.extend({ pricedAt: instant }))
    .mutation(({ ctx, input }) => addLicensesByCard(ctx.platform, ctx.actor, input)),

  setRenewal: personProcedure
    .input(organization.extend({ renews: z.boolean() }))
    .mutation(({ ctx, input }) => setRenewal(ctx.platform, ctx.actor, input)),

  setRenewalOrder: personProcedure
    .input(renewalOrderInput)
    .mutation(({ ctx, input }) => setRenewalOrder(ctx.platform, ctx.actor, input)),

  openPortal: personProcedure
    .input(organization)
    .mutation(({ ctx, input }) =>
      openOrganizationPortal(ctx.platform, ctx.actor, input.organizationId),
    ),
});
