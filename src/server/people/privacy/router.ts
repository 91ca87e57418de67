import { personProcedure, router } from "@/server/platform/procedures/trpc";
import { deleteAccount, obstaclesToDeleting } from "./delete-account";
import { deleteAccountInput } from "./inputs";

export const privacyRouter = router({
  obstacles: personProcedure.query(({ ctx: { platform, actor } }) =>
    obstaclesToDeleting(platform, platform.db, actor.id),
  ),

  deleteAccount: personProcedure
    .input(deleteAccountInput)
    .mutation(({ ctx, input }) => deleteAccount(ctx.platform, ctx.actor, input.code)),
});
