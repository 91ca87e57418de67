import { z } from "zod";
import { draftSchema } from "@/engine/card/editor/draft";
import { MONTH } from "@/engine/card/monthly/month";
import { discardDraft, finishDraft, openDraft, saveDraft } from "@/server/cards/editor/drafts";
import { beginCard, copyCard, removeCard, setShared } from "@/server/cards/editor/own-cards";
import { readStatistics, startStatistics } from "@/server/cards/statistics/hand-statistics";
import { spends } from "@/server/platform/procedures/costs";
import { id } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { readCardPage } from "./card-page";
import { exportCard, listCards, readCard, readShelf } from "./catalog";
import { askForMonth } from "./monthly";

const count = z.int().min(0).max(1_000_000_000);
const oneCard = z.object({ slug: id });
const oneVersion = oneCard.extend({ version: count.optional() });
const draftChange = oneCard.extend({
  draft: draftSchema,
  editor: id,
  openedOn: count,
  change: count,
});

export const cardsRouter = router({
  list: publicProcedure
    .input(z.object({ alone: z.boolean() }).optional())
    .query(({ ctx, input }) => listCards(ctx.platform, ctx.visitor.actor, input)),

  shelf: publicProcedure.query(({ ctx }) => readShelf(ctx.platform, ctx.visitor.actor)),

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

  statistics: publicProcedure
    .input(oneVersion)
    .query(({ ctx, input }) => readStatistics(ctx.platform, ctx.visitor.actor, input)),

  startStatistics: publicProcedure
    .input(oneVersion)
    .mutation(({ ctx, input }) => startStatistics(ctx.platform, ctx.visitor, input)),

  begin: personProcedure
    .use(spends("thingsMade"))
    .input(z.object({ copyOf: id.nullable() }))
    .mutation(({ ctx, input }) => beginCard(ctx.platform, ctx.actor, input.copyOf)),

  copy: personProcedure
    .use(spends("thingsMade"))
    .input(oneVersion)
    .mutation(({ ctx, input }) => copyCard(ctx.platform, ctx.actor, input)),

  draft: personProcedure
    .input(oneCard)
    .query(({ ctx, input }) => openDraft(ctx.platform, ctx.actor, input.slug)),

  saveDraft: personProcedure
    .input(draftChange)
    .mutation(({ ctx, input }) => saveDraft(ctx.platform, ctx.actor, input)),

  finishDraft: personProcedure
    .use(spends("analyses"))
    .input(draftChange)
    .mutation(({ ctx, input }) => finishDraft(ctx.platform, ctx.actor, input)),

  discardDraft: personProcedure
    .input(oneCard)
    .mutation(({ ctx, input }) => discardDraft(ctx.platform, ctx.actor, input.slug)),

  setShared: personProcedure
    .use(spends("analyses"))
    .input(oneCard.extend({ isShared: z.boolean() }))
    .mutation(({ ctx, input }) => setShared(ctx.platform, ctx.actor, input)),

  remove: personProcedure
    .input(oneCard)
    .mutation(({ ctx, input }) => removeCard(ctx.platform, ctx.actor, input.slug)),
});
