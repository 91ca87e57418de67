import { publicProcedure, router } from "@/server/platform/procedures/trpc";
import { startDemo } from "./start-demo";

export const demoRouter = router({
  start: publicProcedure.mutation(({ ctx }) => startDemo(ctx.platform, ctx.visitor)),
});
