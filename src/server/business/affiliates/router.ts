import { z } from "zod";
import { id, onePage } from "@/server/platform/procedures/inputs";
import { buyerProcedure, sellerProcedure } from "@/server/platform/procedures/selling";
import {
  operatorProcedure,
  personProcedure,
  publicProcedure,
  router,
  teacherProcedure,
} from "@/server/platform/procedures/trpc";
import { apply, chooseCode, decide, DECISIONS, setPayTo } from "./applications";
import { handoutLink } from "./handout";
import { applicationInput, codeInput, payToInput } from "./inputs";
import { affiliateLedger } from "./ledger";
import { batchFile, makeBatch, markBatchPaid } from "./payouts";
import { programTerms, viewProgram } from "./program";
import { readLink, recordVisit } from "./visits";

const batch = z.object({ month: z.string().regex(/^\d{4}-\d\d$/, "That isn't a month.") });

export const affiliatesRouter = router({
  terms: publicProcedure.query(({ ctx }) => programTerms(ctx.platform)),

  link: publicProcedure
    .input(codeInput)
    .query(({ ctx, input }) => readLink(ctx.platform, input.code)),

  visit: buyerProcedure
    .input(codeInput)
    .mutation(({ ctx, input }) => recordVisit(ctx.platform, ctx.actor, input.code)),

  handoutLink: teacherProcedure
    .input(z.object({ classId: id }))
    .query(({ ctx, input }) => handoutLink(ctx.platform, ctx.actor, input.classId)),

  ledger: personProcedure
    .input(onePage)
    .query(({ ctx, input }) => affiliateLedger(ctx.platform, ctx.actor, input.page)),

  join: buyerProcedure
    .input(applicationInput)
    .mutation(({ ctx, input }) => apply(ctx.platform, ctx.actor, input)),

  chooseCode: buyerProcedure
    .input(codeInput)
    .mutation(({ ctx, input }) => chooseCode(ctx.platform, ctx.actor, input.code)),

  setPayTo: buyerProcedure
    .input(payToInput)
    .mutation(({ ctx, input }) => setPayTo(ctx.platform, ctx.actor, input.payTo)),

  program: operatorProcedure
    .input(onePage)
    .query(({ ctx, input }) => viewProgram(ctx.platform, input.page)),

  decide: sellerProcedure
    .input(z.object({ affiliateId: id, decision: z.enum(DECISIONS) }))
    .mutation(({ ctx, input }) => decide(ctx.platform, ctx.actor, input)),

  makeBatch: sellerProcedure.mutation(({ ctx }) => makeBatch(ctx.platform, ctx.actor)),

  batchFile: sellerProcedure
    .input(batch)
    .query(({ ctx, input }) => batchFile(ctx.platform, ctx.actor, input.month)),

  markBatchPaid: sellerProcedure
    .input(batch)
    .mutation(({ ctx, input }) => markBatchPaid(ctx.platform, ctx.actor, input.month)),
});
