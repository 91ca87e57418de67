import { z } from "zod";
import { id, onePage, pageNumber } from "@/server/platform/procedures/inputs";
import { personProcedure, router, teacherProcedure } from "@/server/platform/procedures/trpc";
import { questionInput, replyInput } from "./inputs";
import { askTeacher, ownQuestions, questionsInClass, replyToQuestion } from "./questions";

export const questionsRouter = router({
  ask: personProcedure
    .input(questionInput)
    .mutation(({ ctx, input }) => askTeacher(ctx.platform, ctx.actor, input)),

  mine: personProcedure
    .input(onePage)
    .query(({ ctx, input }) => ownQuestions(ctx.platform, ctx.actor, input.page)),

  ofClass: teacherProcedure
    .input(z.object({ classId: id, waitingPage: pageNumber, answeredPage: pageNumber }))
    .query(({ ctx, input }) => questionsInClass(ctx.platform, ctx.actor, input)),

  reply: teacherProcedure
    .input(replyInput)
    .mutation(({ ctx, input }) => replyToQuestion(ctx.platform, ctx.actor, input)),
});
