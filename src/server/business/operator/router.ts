import { z } from "zod";
import { auditLog } from "@/server/platform/audit";
import { diskSpace } from "@/server/platform/monitoring/disk-space";
import { id, onePage, pageNumber } from "@/server/platform/procedures/inputs";
import { operatorProcedure, router } from "@/server/platform/procedures/trpc";
import { findAccounts, signOutEverywhere } from "./accounts";
import { backupReport } from "./backups";
import { failedJobs, retryJob } from "./failed-jobs";
import { declineOrderInput, receiveCheckInput } from "./inputs";
import { approveOrder, declineOrder, pendingOrders, receiveCheck } from "./orders";

export const operatorRouter = router({
  orders: operatorProcedure
    .input(z.object({ waitingPage: pageNumber, decidedPage: pageNumber }).prefault({}))
    .query(({ ctx, input }) => pendingOrders(ctx.platform, input)),

  approveOrder: operatorProcedure
    .input(z.object({ orderId: id }))
    .mutation(({ ctx, input }) => approveOrder(ctx.platform, ctx.actor, input.orderId)),

  declineOrder: operatorProcedure
    .input(declineOrderInput)
    .mutation(({ ctx, input }) => declineOrder(ctx.platform, ctx.actor, input)),

  receiveCheck: operatorProcedure
    .input(receiveCheckInput)
    .mutation(({ ctx, input }) => receiveCheck(ctx.platform, ctx.actor, input)),

  findAccounts: operatorProcedure
    .input(z.object({ query: z.string().max(254), page: pageNumber }))
    .query(({ ctx, input }) => findAccounts(ctx.platform, input)),

  signOutEverywhere: operatorProcedure
    .input(z.object({ personId: id }))
    .mutation(({ ctx, input }) => signOutEverywhere(ctx.platform, ctx.actor, input.personId)),

  failedJobs: operatorProcedure
    .input(onePage)
    .query(({ ctx, input }) => failedJobs(ctx.platform, input.page)),

  retryJob: operatorProcedure
    .input(z.object({ jobId: id }))
    .mutation(({ ctx, input }) => retryJob(ctx.platform, ctx.actor, input.jobId)),

  diskSpace: operatorProcedure.query(({ ctx }) => diskSpace(ctx.platform)),

  backups: operatorProcedure.query(({ ctx }) => backupReport(ctx.platform)),

  auditLog: operatorProcedure
    .input(onePage)
    .query(({ ctx, input }) => auditLog(ctx.platform, input.page)),
});
