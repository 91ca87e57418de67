import { spends } from "@/server/platform/procedures/costs";
import { id } from "@/server/platform/procedures/inputs";
import { personProcedure, router } from "@/server/platform/procedures/trpc";
import { arrangedHand, askedHand, chosenHand, description, replayedHand, setHand } from "./inputs";
import {
  arrangeSetHand,
  askForSetHand,
  rearrangeSetHand,
  setHandFromReplay,
  trySetHand,
} from "./making";
import { changeSetHand, deleteSetHand, ownSetHands, viewSetHand } from "./set-hands";

export const setHandsRouter = router({
  list: personProcedure.query(({ ctx }) => ownSetHands(ctx.platform.db, ctx.actor.id)),

  get: personProcedure
    .input(setHand)
    .query(({ ctx, input }) => viewSetHand(ctx.platform, ctx.actor, input.setHandId)),

  choose: personProcedure
    .use(spends("analyses"))
    .input(chosenHand)
    .mutation(({ ctx, input }) => askForSetHand(ctx.platform, ctx.actor, input)),

  ask: personProcedure
    .use(spends("analyses"))
    .input(askedHand)
    .mutation(({ ctx, input }) => askForSetHand(ctx.platform, ctx.actor, input)),

  arrange: personProcedure
    .input(arrangedHand.extend({ cardSlug: id }))
    .mutation(({ ctx, input }) => arrangeSetHand(ctx.platform, ctx.actor, input)),

  rearrange: personProcedure
    .input(arrangedHand.extend(setHand.shape))
    .mutation(({ ctx, input }) => rearrangeSetHand(ctx.platform, ctx.actor, input)),

  fromReplay: personProcedure
    .input(replayedHand)
    .mutation(({ ctx, input }) => setHandFromReplay(ctx.platform, ctx.actor, input)),

  describe: personProcedure
    .input(setHand.extend(description.shape))
    .mutation(({ ctx, input: { setHandId, ...words } }) =>
      changeSetHand(ctx.platform, ctx.actor, setHandId, words),
    ),

  play: personProcedure
    .use(spends("thingsMade"))
    .input(setHand)
    .mutation(({ ctx, input }) => trySetHand(ctx.platform, ctx.actor, input.setHandId)),

  delete: personProcedure
    .input(setHand)
    .mutation(({ ctx, input }) => deleteSetHand(ctx.platform, ctx.actor, input.setHandId)),
});
