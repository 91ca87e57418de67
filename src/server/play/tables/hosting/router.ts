import { z } from "zod";
import { spends } from "@/server/platform/procedures/costs";
import { line, personName } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { clocks, newGame, table } from "../inputs";
import { closeTable, hostTable, joinTable, readInvitation } from "./hosted-tables";

const invitation = z.object({ code: line("the table's code", 40) });
const yourName = personName.optional();

export const hostingRouter = router({
  open: personProcedure
    .use(spends("thingsMade"))
    .input(newGame.extend({ ...clocks, yourName }))
    .mutation(({ ctx, input }) => hostTable(ctx.platform, ctx.actor, input)),

  invitation: publicProcedure
    .input(invitation)
    .query(({ ctx, input }) => readInvitation(ctx.platform, ctx.visitor, input.code)),

  join: personProcedure
    .input(invitation.extend({ yourName }))
    .mutation(({ ctx, input }) =>
      joinTable(ctx.platform, { ...ctx.visitor, actor: ctx.actor }, input),
    ),

  close: personProcedure
    .input(table)
    .mutation(({ ctx, input }) => closeTable(ctx.platform, ctx.actor, input.tableId)),
});
