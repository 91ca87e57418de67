import { z } from "zod";
import { line } from "@/server/platform/procedures/inputs";
import { personProcedure, router } from "@/server/platform/procedures/trpc";
import { askForFoursome, ownFoursome, leaveFoursome } from "./foursomes";
import { TIMES } from "./matching";

const wish = z.object({
  times: z.array(z.enum(TIMES)).min(1, "Please choose at least one time.").max(TIMES.length),
  contact: line("a phone number or an e-mail address", 120),
});

export const foursomesRouter = router({
  own: personProcedure.query(({ ctx }) => ownFoursome(ctx.platform, ctx.actor)),

  ask: personProcedure
    .input(wish)
    .mutation(({ ctx, input }) => askForFoursome(ctx.platform, ctx.actor, input)),

  leave: personProcedure.mutation(({ ctx }) => leaveFoursome(ctx.platform, ctx.actor)),
});
