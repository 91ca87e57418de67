import { z } from "zod";
import { entitlementsOf } from "@/server/people/entitlements/entitlements";
import { planChoice } from "@/server/people/entitlements/inputs";
import { instant, onePage } from "@/server/platform/procedures/inputs";
import { buyerProcedure, sellerProcedure } from "@/server/platform/procedures/selling";
import {
  operatorProcedure,
  personProcedure,
  publicProcedure,
  router,
} from "@/server/platform/procedures/trpc";
import { priceList, unreachablePaidPlan, viewBilling } from "./billing-view";
import {
  cancelSubscription,
  refreshOwner,
  resumeSubscription,
  returnFromCheckout,
} from "./changes";
import { billingAddressInput, checkoutInput } from "./inputs";
import {
  openOwnPortal,
  previewUpgrade,
  setBillingAddress,
  startCheckout,
  upgrade,
} from "./own-subscription";
import { failedEvents, retryEvent } from "./sync/webhooks";

export const billingRouter = router({
  prices: publicProcedure.query(({ ctx }) => priceList(ctx.platform)),

  mine: personProcedure
    .input(onePage)
    .query(({ ctx, input }) => viewBilling(ctx.platform, ctx.actor, input.page)),

  unreachablePlan: personProcedure.query(({ ctx }) => unreachablePaidPlan(ctx.platform, ctx.actor)),

  hasReviews: personProcedure.query(
    async ({ ctx }) => (await entitlementsOf(ctx.platform, ctx.actor)).reviews,
  ),

  checkout: buyerProcedure
    .input(checkoutInput)
    .mutation(({ ctx, input }) => startCheckout(ctx.platform, ctx.actor, input)),

  checkedOut: buyerProcedure.mutation(({ ctx }) =>
    returnFromCheckout(ctx.platform, { personId: ctx.actor.id }),
  ),

  setAddress: buyerProcedure
    .input(billingAddressInput)
    .mutation(({ ctx, input }) => setBillingAddress(ctx.platform, ctx.actor, input.email)),

  refresh: buyerProcedure.mutation(({ ctx }) =>
    refreshOwner(ctx.platform, { personId: ctx.actor.id }),
  ),

  previewUpgrade: buyerProcedure
    .input(planChoice)
    .mutation(({ ctx, input }) => previewUpgrade(ctx.platform, ctx.actor, input)),

  upgrade: buyerProcedure
    .input(
      planChoice.extend({ pricedAt: instant, dueCents: z.int().min(0).max(1_000_000).optional() }),
    )
    .mutation(({ ctx, input }) => upgrade(ctx.platform, ctx.actor, input)),

  cancel: buyerProcedure.mutation(({ ctx }) =>
    cancelSubscription(ctx.platform, { personId: ctx.actor.id }),
  ),

  resume: buyerProcedure.mutation(({ ctx }) =>
    resumeSubscription(ctx.platform, { personId: ctx.actor.id }),
  ),

  portal: buyerProcedure.mutation(({ ctx }) => openOwnPortal(ctx.platform, ctx.actor)),

  failedEvents: operatorProcedure
    .input(onePage)
    .query(({ ctx, input }) => failedEvents(ctx.platform, input.page)),

  retryEvent: sellerProcedure
    .input(z.object({ eventId: z.string().max(255) }))
    .mutation(({ ctx, input }) => retryEvent(ctx.platform, ctx.actor, input.eventId)),
});
