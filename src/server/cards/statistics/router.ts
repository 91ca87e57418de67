import { oneVersion } from "@/server/cards/library/inputs";
import { publicProcedure, router } from "@/server/platform/procedures/trpc";
import { readStatistics, startStatistics } from "./hand-statistics";

export const cardStatisticsRouter = router({
  get: publicProcedure
    .input(oneVersion)
    .query(({ ctx, input }) => readStatistics(ctx.platform, ctx.visitor.actor, input)),

  start: publicProcedure
    .input(oneVersion)
    .mutation(({ ctx, input }) => startStatistics(ctx.platform, ctx.visitor, input)),
});
