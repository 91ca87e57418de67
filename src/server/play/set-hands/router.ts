import { z } from "zod";
import { arrangementSchema } from "@/engine/teaching/set-hands/arrange";
import { handRequestSchema } from "@/engine/teaching/set-hands/request";
import { spends } from "@/server/platform/procedures/costs";
import { id, line } from "@/server/platform/procedures/inputs";
import { personProcedure, router } from "@/server/platform/procedures/trpc";
import { paragraphs } from "@/server/platform/procedures/words";
import {
  arrangeSetHand,
  askForSetHand,
  LONGEST_TITLE,
  rearrangeSetHand,
  setHandFromReplay,
  trySetHand,
} from "./making";
import { changeSetHand, deleteSetHand, ownSetHands, viewSetHand } from "./set-hands";

const { seat } = handRequestSchema.shape;
const setHand = z.object({ setHandId: id });
const title = line("a title", LONGEST_TITLE);
const note = paragraphs("the note", 1000);
const byHand = z.object({ title, seat, arrangement: arrangementSchema });

export const setHandsRouter = router({
  list: personProcedure.query(({ ctx }) => ownSetHands(ctx.platform.db, ctx.actor.id)),

  get: personProcedure
    .input(setHand)
    .query(({ ctx, input }) => viewSetHand(ctx.platform, ctx.actor, input.setHandId)),

  choose: personProcedure
    .use(spends("analyses"))
    .input(z.object({ cardSlug: id, wanted: handRequestSchema }))
    .mutation(({ ctx, input }) => askForSetHand(ctx.platform, ctx.actor, input)),

  ask: personProcedure
    .use(spends("analyses"))
    .input(z.object({ cardSlug: id, wanted: line("the hand that you want", 300) }))
    .mutation(({ ctx, input }) => askForSetHand(ctx.platform, ctx.actor, input)),

  arrange: personProcedure
    .input(byHand.extend({ cardSlug: id }))
    .mutation(({ ctx, input }) => arrangeSetHand(ctx.platform, ctx.actor, input)),

  rearrange: personProcedure
    .input(byHand.extend(setHand.shape))
    .mutation(({ ctx, input }) => rearrangeSetHand(ctx.platform, ctx.actor, input)),

  fromReplay: personProcedure
    .input(z.object({ replayId: id, moveCount: z.int().nonnegative(), seat }))
    .mutation(({ ctx, input }) => setHandFromReplay(ctx.platform, ctx.actor, input)),

  describe: personProcedure
    .input(setHand.extend({ title, note }))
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
