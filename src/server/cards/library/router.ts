import { z } from "zod";
import { MONTH } from "@/engine/card/monthly/month";
import { publicProcedure, router } from "@/server/platform/procedures/trpc";
import { readCardPage } from "./card-page";
import { exportCard, listCards, readCard, readCatalog } from "./catalog";
import { oneCard, oneVersion } from "./inputs";
import { askForMonth } from "./monthly";

export const cardsRouter = router({
  list: publicProcedure
    .input(z.object({ alone: z.boolean() }).optional())
    .query(({ ctx, input }) => listCards(ctx.platform, ctx.visitor.actor, input)),

  catalog: publicProcedure.query(({ ctx }) => readCatalog(ctx.platform, ctx.visitor.actor)),

  get: publicProcedure
    .input(oneCard)
    .query(({ ctx, input }) => readCard(ctx.platform, ctx.visitor.actor, input.slug)),

  page: publicProcedure
    .input(oneVersion)
    .query(({ ctx, input }) => readCardPage(ctx.platform, ctx.visitor.actor, input)),

  export: publicProcedure
    .input(oneVersion)
    .query(({ ctx, input }) => exportCard(ctx.platform, ctx.visitor.actor, input)),

  askForMonth: publicProcedure
    .input(z.object({ month: z.string().regex(MONTH, "That isn't a month.") }))
    .mutation(({ ctx, input }) => askForMonth(ctx.platform, input.month)),
});
