import { z } from "zod";
import { answerSchema } from "@/engine/teaching/exercises/question";
import { id, searchQuery } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { listPlays, searchLibrary } from "./catalog";
import { getClip, getPlay } from "./clips";
import { answerPlay } from "./play-answers";

export const libraryRouter = router({
  search: publicProcedure
    .input(z.object({ query: searchQuery }))
    .query(({ ctx, input }) => searchLibrary(ctx.platform, input.query)),

  clip: publicProcedure
    .input(z.object({ lesson: id, step: id }))
    .query(({ ctx, input }) => getClip(ctx.platform, input.lesson, input.step)),

  plays: publicProcedure.query(({ ctx }) => listPlays(ctx.platform)),

  play: publicProcedure
    .input(z.object({ slug: id }))
    .query(({ ctx, input }) => getPlay(ctx.platform, input.slug)),

  answer: personProcedure
    .input(z.object({ slug: id, taskId: id, answer: answerSchema }))
    .mutation(({ ctx, input }) => answerPlay(ctx.platform, ctx.actor, input)),
});
