import { z } from "zod";
import { answerSchema } from "@/engine/teaching/exercises/question";
import { BACKGROUNDS } from "@/engine/teaching/placement/background";
import { spends } from "@/server/platform/procedures/costs";
import { id } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { answerPlacement, currentPlacement, startPlacement } from "./placement";

const background = z.enum(BACKGROUNDS, "Please say how much you have played.");

export const placementRouter = router({
  current: publicProcedure.query(({ ctx }) => currentPlacement(ctx.platform, ctx.visitor.actor)),

  start: personProcedure
    .use(spends("thingsMade"))
    .input(z.object({ background }))
    .mutation(({ ctx, input }) => startPlacement(ctx.platform, ctx.actor, input.background)),

  answer: personProcedure
    .input(z.object({ placementId: id, number: z.int().positive(), answer: answerSchema }))
    .mutation(({ ctx, input }) => answerPlacement(ctx.platform, ctx.actor, input)),
});
