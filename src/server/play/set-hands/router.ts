import { spends } from "@/server/platform/procedures/costs";
import { id } from "@/server/platform/procedures/inputs";
import { personProcedure, router } from "@/server/platform/procedures/trpc";
import {
  arrangeHandInput,
  askForHandInput,
  chooseHandInput,
  describeHandInput,
  handFromReplayInput,
  setHandInput,
} from "./inputs";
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
    .input(setHandInput)
    .query(({ ctx, input }) => viewSetHand(ctx.platform, ctx.actor, input.setHandId)),

  choose: personProcedure
    .use(spends("analyses"))
    .input(chooseHandInput)
    .mutation(({ ctx, input }) => askForSetHand(ctx.platform, ctx.actor, input)),

  ask: personProcedure
    .use(spends("analyses"))
    .input(askForHandInput)
    .mutation(({ ctx, input }) => askForSetHand(ctx.platform, ctx.actor, input)),

  arrange: personProcedure
    .input(arrangeHandInput.extend({ cardSlug: id }))
    .mutation(({ ctx, input }) => arrangeSetHand(ctx.platform, ctx.actor, input)),

  rearrange: personProcedure
    .input(arrangeHandInput.extend(setHandInput.shape))
    .mutation(({ ctx, input }) => rearrangeSetHand(ctx.platform, ctx.actor, input)),

  fromReplay: personProcedure
    .input(handFromReplayInput)
    .mutation(({ ctx, input }) => setHandFromReplay(ctx.platform, ctx.actor, input)),

  describe: personProcedure
    .input(setHandInput.extend(describeHandInput.shape))
    .mutation(({ ctx, input: { setHandId, ...words } }) =>
      changeSetHand(ctx.platform, ctx.actor, setHandId, words),
    ),

  play: personProcedure
    .use(spends("thingsMade"))
    .input(setHandInput)
    .mutation(({ ctx, input }) => trySetHand(ctx.platform, ctx.actor, input.setHandId)),

  delete: personProcedure
    .input(setHandInput)
    .mutation(({ ctx, input }) => deleteSetHand(ctx.platform, ctx.actor, input.setHandId)),
});
