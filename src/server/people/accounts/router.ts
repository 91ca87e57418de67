import { z } from "zod";
import { id, onePage, timeZone } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { displaySchema } from "./display";
import {
  credentials,
  mailedProof,
  mailedSignIn,
  mailRequest,
  newAccount,
  newCredentials,
  ownName,
  passwordReset,
} from "./inputs";
import { mailProof } from "./mailed-proofs";
import { confirmEmail, signInWithMail } from "./mailed-sign-in";
import { startAsGuest } from "./newcomers";
import { startTeaching } from "./own-account";
import { resetPassword, signInWithPassword, signUp } from "./passwords";
import { readProfile, updateProfile } from "./profile";
import { endOtherSessions, endSession, listSessions } from "./sessions";
import { handoverOf, takePassword, takePrivateCode } from "./take-over";

export const accountsRouter = router({
  me: publicProcedure.query(
    ({ ctx: { platform, visitor } }) => visitor.actor && readProfile(platform, visitor.actor),
  ),

  startAsGuest: publicProcedure.mutation(({ ctx }) => startAsGuest(ctx.platform, ctx.visitor)),

  signUp: publicProcedure
    .input(newAccount)
    .mutation(({ ctx, input }) => signUp(ctx.platform, ctx.visitor, input)),

  signInWithPassword: publicProcedure
    .input(credentials)
    .mutation(({ ctx, input }) => signInWithPassword(ctx.platform, ctx.visitor, input)),

  sendMail: publicProcedure
    .input(mailRequest)
    .mutation(({ ctx, input }) => mailProof(ctx.platform, ctx.visitor, input.purpose, input.email)),

  signInWithMail: publicProcedure
    .input(mailedSignIn)
    .mutation(({ ctx, input }) => signInWithMail(ctx.platform, ctx.visitor, input)),

  confirmEmail: publicProcedure
    .input(mailedProof)
    .mutation(({ ctx, input }) => confirmEmail(ctx.platform, ctx.visitor, input.proof)),

  resetPassword: publicProcedure
    .input(passwordReset)
    .mutation(({ ctx, input }) => resetPassword(ctx.platform, ctx.visitor, input)),

  handover: personProcedure.query(({ ctx }) => handoverOf(ctx.platform, ctx.actor)),

  takePrivateCode: personProcedure.mutation(({ ctx }) => takePrivateCode(ctx.platform, ctx.actor)),

  takePassword: personProcedure
    .input(newCredentials)
    .mutation(({ ctx, input }) =>
      takePassword(ctx.platform, { ...ctx.visitor, actor: ctx.actor }, input),
    ),

  update: personProcedure
    .input(displaySchema.extend({ ...ownName.shape, timeZone }).partial())
    .mutation(({ ctx, input }) => updateProfile(ctx.platform, ctx.actor, input)),

  startTeaching: personProcedure.mutation(({ ctx }) => startTeaching(ctx.platform, ctx.actor)),

  sessions: personProcedure
    .input(onePage)
    .query(({ ctx, input }) => listSessions(ctx.platform, ctx.actor, input.page)),

  endSession: personProcedure
    .input(z.object({ sessionId: id }))
    .mutation(({ ctx, input }) => endSession(ctx.platform, ctx.actor, input.sessionId)),

  endOtherSessions: personProcedure.mutation(({ ctx }) =>
    endOtherSessions(ctx.platform.db, ctx.actor),
  ),

  signOut: personProcedure.mutation(({ ctx }) =>
    endSession(ctx.platform, ctx.actor, ctx.actor.sessionId),
  ),
});
