import { z } from "zod";
import { classProgress } from "@/server/progress/class-progress";
import { exportClass, EXPORTS } from "@/server/progress/exports";
import { makeWarmUp } from "@/server/progress/warm-up";
import { spends } from "../costs";
import { router, teacherProcedure } from "../trpc";
import { oneClass } from "./course-inputs";

export const progressRouter = router({
  ofClass: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => classProgress(ctx.platform, ctx.actor, input.classId)),

  makeWarmUp: teacherProcedure
    .input(oneClass)
    .mutation(({ ctx, input }) => makeWarmUp(ctx.platform, ctx.actor, input.classId)),

  export: teacherProcedure
    .use(spends("filesWritten"))
    .input(oneClass.extend({ what: z.enum(EXPORTS) }))
    .query(({ ctx, input }) => exportClass(ctx.platform, ctx.actor, input)),
});
