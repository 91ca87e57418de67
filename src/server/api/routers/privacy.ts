import { z } from "zod";
import { deleteAccount } from "@/server/privacy/delete-account";
import { obstaclesToDeleting } from "@/server/privacy/obstacles";
import { typedCode } from "../inputs";
import { personProcedure, router } from "../trpc";

const confirmation = z
  .string()
  .max(40)
  .regex(/^\s*delete\.?\s*$/i, "Please type the word DELETE, so we know that you mean it.");

export const privacyRouter = router({
  obstacles: personProcedure.query(({ ctx: { platform, actor } }) =>
    obstaclesToDeleting(platform, platform.db, actor.id),
  ),

  deleteAccount: personProcedure
    .input(z.object({ confirmation, code: typedCode.optional() }))
    .mutation(({ ctx, input }) => deleteAccount(ctx.platform, ctx.actor, input.code)),
});
