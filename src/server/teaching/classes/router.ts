import { z } from "zod";
import { spends } from "@/server/platform/procedures/costs";
import { id, line, onePage, personName, typedCode } from "@/server/platform/procedures/inputs";
import { publicProcedure, router, teacherProcedure } from "@/server/platform/procedures/trpc";
import { oneClass } from "@/server/teaching/courses/inputs";
import { classLink } from "./class-link";
import {
  addTable,
  createClass,
  listClasses,
  replaceClassCode,
  setArchived,
  updateClass,
} from "./classes";
import { classHeading } from "./heading";
import { enterCode, joinClass } from "./joining";
import { classOverview } from "./progress";
import { signInCards } from "./sign-in-cards";

const className = line("the class's name", 80);

export const classesRouter = router({
  enterCode: publicProcedure
    .input(z.object({ code: typedCode }))
    .mutation(({ ctx, input }) => enterCode(ctx.platform, ctx.visitor, input.code)),

  join: publicProcedure
    .input(z.object({ code: typedCode, name: personName.optional() }))
    .mutation(({ ctx, input }) => joinClass(ctx.platform, ctx.visitor, input)),

  list: teacherProcedure
    .input(onePage)
    .query(({ ctx, input }) => listClasses(ctx.platform, ctx.actor, input.page)),

  create: teacherProcedure
    .use(spends("thingsMade"))
    .input(z.object({ name: className, cardSlug: id, organizationId: id.optional() }))
    .mutation(({ ctx, input }) => createClass(ctx.platform, ctx.actor, input)),

  heading: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => classHeading(ctx.platform, ctx.actor, input.classId)),

  overview: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => classOverview(ctx.platform, ctx.actor, input.classId)),

  signInCards: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => signInCards(ctx.platform, ctx.actor, input.classId)),

  link: teacherProcedure
    .input(oneClass)
    .query(({ ctx, input }) => classLink(ctx.platform, ctx.actor, input.classId)),

  replaceCode: teacherProcedure
    .input(oneClass)
    .mutation(({ ctx, input }) => replaceClassCode(ctx.platform, ctx.actor, input.classId)),

  update: teacherProcedure
    .input(oneClass.extend({ name: className.optional(), cardSlug: id.optional() }))
    .mutation(({ ctx, input }) => updateClass(ctx.platform, ctx.actor, input)),

  setArchived: teacherProcedure
    .input(oneClass.extend({ archived: z.boolean() }))
    .mutation(({ ctx, input }) => setArchived(ctx.platform, ctx.actor, input)),

  addTable: teacherProcedure
    .input(oneClass)
    .mutation(({ ctx, input }) => addTable(ctx.platform, ctx.actor, input.classId)),
});
