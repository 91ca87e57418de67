import { spends } from "@/server/platform/procedures/costs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { clocks, newGame, table } from "../inputs";
import { closeTable, hostTable, joinTable, readInvitation } from "./hosted-tables";
import { guestNameInput, tableCodeInput } from "./inputs";

export const hostingRouter = router({
  open: personProcedure
    .use(spends("thingsMade"))
    .input(newGame.extend({ ...clocks, ...guestNameInput.shape }))
    .mutation(({ ctx, input }) => hostTable(ctx.platform, ctx.actor, input)),

  invitation: publicProcedure
    .input(tableCodeInput)
    .query(({ ctx, input }) => readInvitation(ctx.platform, ctx.visitor, input.code)),

  join: personProcedure
    .input(tableCodeInput.extend(guestNameInput.shape))
    .mutation(({ ctx, input }) =>
      joinTable(ctx.platform, { ...ctx.visitor, actor: ctx.actor }, input),
    ),

  close: personProcedure
    .input(table)
    .mutation(({ ctx, input }) => closeTable(ctx.platform, ctx.actor, input.tableId)),
});
