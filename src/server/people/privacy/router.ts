import { z } from "zod";
import { confirmedBy, typedCode } from "@/server/platform/procedures/inputs";
import { personProcedure, router } from "@/server/platform/procedures/trpc";
import { deleteAccount } from "./delete-account";
import { obstaclesToDeleting } from "./obstacles";

export const privacyRouter = router({
  obstacles: personProcedure.query(({ ctx: { platform, actor } }) =>
    obstaclesToDeleting(platform, platform.db, actor.id),
  ),

  deleteAccount: personProcedure
    .input(z.object({ confirmation: confirmedBy("DELETE"), code: typedCode.optional() }))
    .mutation(({ ctx, input }) => deleteAccount(ctx.platform, ctx.actor, input.code)),
});
