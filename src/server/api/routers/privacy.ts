import { z } from "zod";
import { deleteAccount } from "@/server/privacy/delete-account";
import { obstaclesToDeleting } from "@/server/privacy/obstacles";
import { confirmedBy, typedCode } from "../inputs";
import { personProcedure, router } from "../trpc";

export const privacyRouter = router({
  obstacles: personProcedure.query(({ ctx: { platform, actor } }) =>
    obstaclesToDeleting(platform, platform.db, actor.id),
  ),

  deleteAccount: personProcedure
    .input(z.object({ confirmation: confirmedBy("DELETE"), code: typedCode.optional() }))
    .mutation(({ ctx, input }) => deleteAccount(ctx.platform, ctx.actor, input.code)),
});
