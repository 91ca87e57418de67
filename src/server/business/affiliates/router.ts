import { z } from "zod";
import { buyerProcedure, sellerProcedure } from "@/server/business/billing/router";
import { id, line, onePage, typedCode } from "@/server/platform/procedures/inputs";
import {
  operatorProcedure,
  personProcedure,
  publicProcedure,
  router,
  teacherProcedure,
} from "@/server/platform/procedures/trpc";
import { apply, chooseCode, decide, DECISIONS, setPayTo } from "./applications";
import { handoutLink } from "./handout";
import { herLedger } from "./ledger";
import { batchFile, makeBatch, markBatchPaid } from "./payouts";
import { programTerms, viewProgram } from "./program";
import { readLink, recordVisit } from "./visits";

const code = z.object({ code: typedCode });
const payTo = z.object({ payTo: line("where to send your earnings", 200) });
const batch = z.object({ month: z.string().regex(/^\d{4}-\d\d$/, "That isn't a month.") });

export const affiliatesRouter = router({
  terms: publicProcedure.query(({ ctx }) => programTerms(ctx.platform)),

  link: publicProcedure.input(code).query(({ ctx, input }) => readLink(ctx.platform, input.code)),

  visit: buyerProcedure
    .input(code)
    .mutation(({ ctx, input }) => recordVisit(ctx.platform, ctx.actor, input.code)),

  handoutLink: teacherProcedure
    .input(z.object({ classId: id }))
    .query(({ ctx, input }) => handoutLink(ctx.platform, ctx.actor, input.classId)),

  ledger: personProcedure
    .input(onePage)
    .query(({ ctx, input }) => herLedger(ctx.platform, ctx.actor, input.page)),

  join: buyerProcedure
    .input(payTo.extend({ audience: line("whom you teach or reach", 500) }))
    .mutation(({ ctx, input }) => apply(ctx.platform, ctx.actor, input)),

  chooseCode: buyerProcedure
    .input(code)
    .mutation(({ ctx, input }) => chooseCode(ctx.platform, ctx.actor, input.code)),

  setPayTo: buyerProcedure
    .input(payTo)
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
