import { z } from "zod";
import { moveSchema } from "@/engine/game/move";
import { countedStream } from "@/server/platform/procedures/costs";
import { id } from "@/server/platform/procedures/inputs";
import { personProcedure, router, withApiErrors } from "@/server/platform/procedures/trpc";
import { dealGame } from "./dealing";
import { readRecord } from "./game-record";
import { bots, clocks, table } from "./inputs";
import { PHRASES, sendMessage } from "./messages";
import { listHerTables } from "./own-tables";
import { holdOffer, playMove } from "./play";
import { freeChair, putBotIn, sit } from "./seating";
import { configureTable } from "./table-settings";
import { readTableCard, viewTable } from "./table-view";
import { watchTable } from "./watch";

const settings = z.object({ ...bots, ...clocks, coached: z.boolean(), openRacks: z.boolean() });
const place = table.extend({ position: z.int().min(0).max(9) });
const prompt = table.extend({ promptId: z.string().regex(/^[\w-]{1,64}:\d{1,9}$/) });

export const tablesRouter = router({
  mine: personProcedure.query(({ ctx }) => listHerTables(ctx.platform, ctx.actor)),

  get: personProcedure
    .input(table)
    .query(({ ctx, input }) => viewTable(ctx.platform, ctx.actor, input.tableId)),

  watch: personProcedure
    .input(table)
    .subscription(({ ctx, input, signal }) =>
      withApiErrors(
        countedStream(ctx.actor, signal, (ended) =>
          watchTable(ctx.platform, ctx.actor, input.tableId, ended),
        ),
      ),
    ),

  card: personProcedure
    .input(table.extend({ cardVersionId: id }))
    .query(({ ctx, input }) => readTableCard(ctx.platform, ctx.actor, input)),

  record: personProcedure
    .input(table.extend({ gameId: id }))
    .query(({ ctx, input }) => readRecord(ctx.platform, ctx.actor, input)),

  sit: personProcedure
    .input(place)
    .mutation(({ ctx, input }) => sit(ctx.platform, ctx.actor, input)),

  freeChair: personProcedure
    .input(place)
    .mutation(({ ctx, input }) => freeChair(ctx.platform, ctx.actor, input)),

  putBotIn: personProcedure
    .input(place)
    .mutation(({ ctx, input }) => putBotIn(ctx.platform, ctx.actor, input)),

  configure: personProcedure
    .input(table.extend(settings.partial().shape))
    .mutation(({ ctx, input }) => configureTable(ctx.platform, ctx.actor, input)),

  deal: personProcedure
    .input(table)
    .mutation(({ ctx, input }) => dealGame(ctx.platform, ctx.actor, input.tableId)),

  move: personProcedure
    .input(prompt.extend({ actionId: id, move: moveSchema }))
    .mutation(({ ctx, input }) => playMove(ctx.platform, ctx.actor, input)),

  say: personProcedure
    .input(table.extend({ phrase: z.enum(PHRASES, "Please choose one of the messages shown.") }))
    .mutation(({ ctx, input }) => sendMessage(ctx.platform, ctx.actor, input)),

  hold: personProcedure
    .input(prompt)
    .mutation(({ ctx, input }) => holdOffer(ctx.platform, ctx.actor, input)),
});
