import { z } from "zod";
import { moveSchema } from "@/engine/game/move";
import { answerSchema } from "@/engine/teaching/exercises/question";
import { id } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { answerTask } from "./lesson-answers";
import { makeGuidedMove } from "./lesson-game";
import { findLesson, getLesson, listLessons } from "./lessons";
import { sampleRack } from "./sample-rack";

export const lessonsRouter = router({
  list: publicProcedure.query(({ ctx }) => listLessons(ctx.platform, ctx.visitor.actor)),

  get: publicProcedure
    .input(z.object({ slug: id }))
    .query(({ ctx, input }) => getLesson(ctx.platform, ctx.visitor.actor, input.slug)),

  sampleRack: publicProcedure.query(({ ctx }) => sampleRack(ctx.platform)),

  answer: personProcedure
    .input(z.object({ slug: id, taskId: id, answer: answerSchema }))
    .mutation(({ ctx, input }) => answerTask(ctx.platform, ctx.actor, input)),

  move: personProcedure
    .input(z.object({ slug: id, taskId: id, move: moveSchema }))
    .mutation(async ({ ctx: { platform, actor }, input }) =>
      makeGuidedMove(platform, actor, await findLesson(platform, input.slug), input),
    ),
});
