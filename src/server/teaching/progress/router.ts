import { z } from "zod";
import { spends } from "@/server/platform/procedures/costs";
import { id, pageNumber } from "@/server/platform/procedures/inputs";
import { router, teacherProcedure } from "@/server/platform/procedures/trpc";
import { oneClass } from "@/server/teaching/classes/inputs";
import { classProgress } from "./class-progress";
import { exportClass, EXPORTS } from "./exports";
import { studentReport } from "./student-report";
import { makeWarmUp } from "./warm-up";

export const progressRouter = router({
  ofClass: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => classProgress(ctx.platform, ctx.actor, input.classId)),

  ofStudent: teacherProcedure
    .input(oneClass.extend({ personId: id, gamesPage: pageNumber }))
    .query(({ ctx, input }) => studentReport(ctx.platform, ctx.actor, input)),

  makeWarmUp: teacherProcedure
    .input(oneClass)
    .mutation(({ ctx, input }) => makeWarmUp(ctx.platform, ctx.actor, input.classId)),

  export: teacherProcedure
    .use(spends("filesWritten"))
    .input(oneClass.extend({ what: z.enum(EXPORTS) }))
    .query(({ ctx, input }) => exportClass(ctx.platform, ctx.actor, input)),
});
