import { personProcedure, router } from "@/server/platform/procedures/trpc";
import { askForFoursome, leaveFoursome, ownFoursome } from "./foursomes";
import { foursomeInput } from "./inputs";

export const foursomesRouter = router({
  own: personProcedure.query(({ ctx }) => ownFoursome(ctx.platform, ctx.actor)),

  ask: personProcedure
    .input(foursomeInput)
    .mutation(({ ctx, input }) => askForFoursome(ctx.platform, ctx.actor, input)),

  leave: personProcedure.mutation(({ ctx }) => leaveFoursome(ctx.platform, ctx.actor.id)),
});
