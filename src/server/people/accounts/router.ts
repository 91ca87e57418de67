import { z } from "zod";
import { id, onePage, timeZone } from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { displaySchema } from "./display";
import {
  signInInput,
  proofInput,
  mailedSignInInput,
  sendMailInput,
  signUpInput,
  takePasswordInput,
  nameInput,
  resetPasswordInput,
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
    .input(signUpInput)
    .mutation(({ ctx, input }) => signUp(ctx.platform, ctx.visitor, input)),

  signInWithPassword: publicProcedure
    .input(signInInput)
    .mutation(({ ctx, input }) => signInWithPassword(ctx.platform, ctx.visitor, input)),

  sendMail: publicProcedure
    .input(sendMailInput)
    .mutation(({ ctx, input }) => mailProof(ctx.platform, ctx.visitor, input.purpose, input.email)),

  signInWithMail: publicProcedure
    .input(mailedSignInInput)
    .mutation(({ ctx, input }) => signInWithMail(ctx.platform, ctx.visitor, input)),

  confirmEmail: publicProcedure
    .input(proofInput)
    .mutation(({ ctx, input }) => confirmEmail(ctx.platform, ctx.visitor, input.proof)),

  resetPassword: publicProcedure
    .input(resetPasswordInput)
    .mutation(({ ctx, input }) => resetPassword(ctx.platform, ctx.visitor, input)),

  handover: personProcedure.query(({ ctx }) => handoverOf(ctx.platform, ctx.actor)),

  takePrivateCode: personProcedure.mutation(({ ctx }) => takePrivateCode(ctx.platform, ctx.actor)),

  takePassword: personProcedure
    .input(takePasswordInput)
    .mutation(({ ctx, input }) =>
      takePassword(ctx.platform, { ...ctx.visitor, actor: ctx.actor }, input),
    ),

  update: personProcedure
    .input(displaySchema.extend({ ...nameInput.shape, timeZone }).partial())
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
