import { z } from "zod";
import { moveSchema } from "@/engine/game/move";
import { spends } from "@/server/platform/procedures/costs";
import { id } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { decision } from "@/server/play/replays/inputs";
import { ownMoments, shareMoment, takeDownMoment, viewMoment, voteOnMoment } from "./moments";

const moment = z.object({ momentId: id });

export const momentsRouter = router({
  list: personProcedure.query(({ ctx }) => ownMoments(ctx.platform, ctx.actor)),

  get: publicProcedure
    .input(moment)
    .query(({ ctx, input }) => viewMoment(ctx.platform, ctx.visitor.actor, input.momentId)),

  // The same, for the picture in a link's preview, which is slow to draw.
  forPicture: publicProcedure
    .use(spends("pictures"))
    .input(moment)
    .query(({ ctx, input }) => viewMoment(ctx.platform, ctx.visitor.actor, input.momentId)),

  share: personProcedure
    .input(decision)
    .mutation(({ ctx, input }) => shareMoment(ctx.platform, ctx.actor, input)),

  vote: personProcedure
    .input(moment.extend({ move: moveSchema }))
    .mutation(({ ctx, input }) => voteOnMoment(ctx.platform, ctx.actor, input)),

  takeDown: personProcedure
    .input(moment)
    .mutation(({ ctx, input }) => takeDownMoment(ctx.platform, ctx.actor, input.momentId)),
});
