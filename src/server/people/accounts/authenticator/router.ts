import { z } from "zod";
import { password, token } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { codeInput } from "../inputs";
import { finishSignIn } from "../sessions";
import {
  authenticatorStatus,
  beginAuthenticator,
  renewRecoveryCodes,
  turnOffAuthenticator,
  turnOnAuthenticator,
  unlockConsole,
} from "./authenticator";

const codeProcedure = personProcedure.input(codeInput);

export const authenticatorRouter = router({
  status: personProcedure.query(({ ctx }) => authenticatorStatus(ctx.platform, ctx.actor)),

  begin: personProcedure
    .input(z.object({ password }))
    .mutation(({ ctx, input }) => beginAuthenticator(ctx.platform, ctx.actor, input.password)),

  turnOn: codeProcedure.mutation(({ ctx, input }) =>
    turnOnAuthenticator(ctx.platform, ctx.actor, input.code),
  ),

  turnOff: codeProcedure.mutation(({ ctx, input }) =>
    turnOffAuthenticator(ctx.platform, ctx.actor, input.code),
  ),

  renewRecoveryCodes: codeProcedure.mutation(({ ctx, input }) =>
    renewRecoveryCodes(ctx.platform, ctx.actor, input.code),
  ),

  unlockConsole: codeProcedure.mutation(({ ctx, input }) =>
    unlockConsole(ctx.platform, ctx.actor, input.code),
  ),

  signIn: publicProcedure
    .input(codeInput.extend({ ticket: token }))
    .mutation(({ ctx, input }) => finishSignIn(ctx.platform, ctx.visitor, input)),
});
