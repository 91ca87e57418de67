import { z } from "zod";
import { answerSchema } from "@/engine/teaching/exercises/question";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { answerDaily, dailyArchive, dailyFor } from "./daily";

const date = z.iso.date("A date is written like 2027-03-14.");

export const dailyRouter = router({
  get: publicProcedure
    .input(z.object({ date }))
    .query(({ ctx, input }) => dailyFor(ctx.platform, ctx.visitor.actor, input.date)),

  archive: publicProcedure.query(({ ctx }) => dailyArchive(ctx.platform, ctx.visitor.actor)),

  answer: personProcedure
    .input(z.object({ date, answer: answerSchema }))
    .mutation(({ ctx, input }) => answerDaily(ctx.platform, ctx.actor, input)),
});
