import { z } from "zod";
import { classPlan, copyClass, savePlan, startPlan } from "@/server/courses/class-plan";
import { assignHomework, classHomework, removeHomework } from "@/server/courses/homework";
import { announce, removeAnnouncement } from "@/server/courses/notices";
import { assignmentSchema, planSchema } from "@/server/courses/plan-format";
import { printPack } from "@/server/courses/print-pack";
import { projection } from "@/server/courses/projector";
import { publicPlans } from "@/server/courses/shipped-plans";
import { studentCourses } from "@/server/courses/student-courses";
import { paragraphs } from "@/server/input/words";
import { spends } from "../costs";
import { id, line, onePage } from "../inputs";
import { personProcedure, publicProcedure, router, teacherProcedure } from "../trpc";
import { date, meetingNumber, oneClass } from "./course-inputs";

const announcement = paragraphs("your announcement", 2000).refine(
  Boolean,
  "Please type your announcement.",
);

export const coursesRouter = router({
  shipped: publicProcedure.query(({ ctx }) => publicPlans(ctx.platform.settings)),

  mine: personProcedure
    .input(onePage)
    .query(({ ctx, input }) => studentCourses(ctx.platform, ctx.actor, input.page)),

  plan: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => classPlan(ctx.platform, ctx.actor, input.classId)),

  startPlan: teacherProcedure
    .input(oneClass.extend({ from: id }))
    .mutation(({ ctx, input }) => startPlan(ctx.platform, ctx.actor, input)),

  savePlan: teacherProcedure
    .input(oneClass.extend({ plan: planSchema, revision: z.int() }))
    .mutation(({ ctx, input }) => savePlan(ctx.platform, ctx.actor, input)),

  copyClass: teacherProcedure
    .use(spends("thingsMade"))
    .input(oneClass.extend({ name: line("the class's name", 80) }))
    .mutation(({ ctx, input }) => copyClass(ctx.platform, ctx.actor, input)),

  homework: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => classHomework(ctx.platform, ctx.actor, input.classId)),

  assignHomework: teacherProcedure
    .input(oneClass.extend({ assignment: assignmentSchema, due: date }))
    .mutation(({ ctx, input }) => assignHomework(ctx.platform, ctx.actor, input)),

  removeHomework: teacherProcedure
    .input(oneClass.extend({ homeworkId: id }))
    .mutation(({ ctx, input }) => removeHomework(ctx.platform, ctx.actor, input)),

  announce: teacherProcedure
    .input(oneClass.extend({ text: announcement }))
    .mutation(({ ctx, input }) => announce(ctx.platform, ctx.actor, input)),

  removeAnnouncement: teacherProcedure
    .input(oneClass.extend({ announcementId: id }))
    .mutation(({ ctx, input }) => removeAnnouncement(ctx.platform, ctx.actor, input)),

  printPack: teacherProcedure
    .input(oneClass.extend({ number: meetingNumber.optional() }))
    .query(({ ctx, input }) => printPack(ctx.platform, ctx.actor, input)),

  projector: teacherProcedure
    .input(oneClass.extend({ number: meetingNumber }))
    .query(({ ctx, input }) => projection(ctx.platform, ctx.actor, input)),
});
