import { z } from "zod";
import { spends } from "@/server/platform/procedures/costs";
import { id, pageNumber, searchQuery } from "@/server/platform/procedures/inputs";
import {
  operatorProcedure,
  personProcedure,
  publicProcedure,
  publisherProcedure,
  router,
  teacherProcedure,
} from "@/server/platform/procedures/trpc";
import { kind, listingReasonInput, oneListing, publishInput } from "./inputs";
import {
  copyListing,
  sellerListings,
  listingOf,
  publish,
  searchListings,
  viewListing,
  withdraw,
} from "./listings";
import { allowListing, listingsToReview, reportListing, takeDown } from "./moderation";

export const marketRouter = router({
  search: publicProcedure
    .input(z.object({ query: searchQuery, kind: kind.optional(), page: pageNumber }))
    .query(({ ctx, input }) => searchListings(ctx.platform, input)),

  get: publicProcedure
    .input(oneListing)
    .query(({ ctx, input }) => viewListing(ctx.platform, ctx.visitor.actor, input.id)),

  report: publicProcedure
    .input(listingReasonInput)
    .mutation(({ ctx, input }) => reportListing(ctx.platform, ctx.visitor, input)),

  copy: personProcedure
    .use(spends("thingsMade"))
    .input(oneListing)
    .mutation(({ ctx, input }) => copyListing(ctx.platform, ctx.actor, input.id)),

  mine: teacherProcedure.query(({ ctx }) => sellerListings(ctx.platform, ctx.actor)),

  listingOf: publicProcedure
    .input(z.object({ kind, sourceId: id }))
    .query(({ ctx, input }) => listingOf(ctx.platform, ctx.visitor.actor, input)),

  publish: publisherProcedure
    .use(spends("analyses"))
    .input(publishInput)
    .mutation(({ ctx, input }) => publish(ctx.platform, ctx.actor, input)),

  withdraw: teacherProcedure
    .input(oneListing)
    .mutation(({ ctx, input }) => withdraw(ctx.platform, ctx.actor, input.id)),

  toReview: operatorProcedure
    .input(
      z.object({
        query: searchQuery,
        reportedPage: pageNumber,
        othersPage: pageNumber,
        listingId: id.optional(),
        reportsPage: pageNumber,
      }),
    )
    .query(({ ctx, input }) => listingsToReview(ctx.platform, input)),

  takeDown: operatorProcedure
    .input(listingReasonInput)
    .mutation(({ ctx, input }) => takeDown(ctx.platform, ctx.actor, input)),

  allow: operatorProcedure
    .input(oneListing)
    .mutation(({ ctx, input }) => allowListing(ctx.platform, ctx.actor, input.id)),
});
