import { z } from "zod";
import {
  email,
  id,
  onePage,
  password,
  personName,
  timeZone,
  token,
  typedCode,
} from "@/server/platform/procedures/inputs";
import { personProcedure, publicProcedure, router } from "@/server/platform/procedures/trpc";
import { displaySchema } from "./display";
import { mailProof } from "./mailed-proofs";
import { confirmEmail, signInWithMail } from "./mailed-sign-in";
import { startAsGuest } from "./newcomers";
import { startTeaching } from "./own-account";
import { resetPassword, signInWithPassword, signUp } from "./passwords";
import { readProfile, updateProfile } from "./profile";
import { endOtherSessions, endSession, listSessions } from "./sessions";
import { handoverOf, takePassword, takePrivateCode } from "./take-over";

const newPassword = password.min(10, "Please choose a password of at least 10 characters.");
const role = z.enum(["learner", "teacher"]).default("teacher");
const proof = z.union([z.object({ token }), z.object({ email, code: typedCode })]);

export const accountsRouter = router({
  me: publicProcedure.query(
    ({ ctx: { platform, visitor } }) => visitor.actor && readProfile(platform, visitor.actor),
  ),

  startAsGuest: publicProcedure.mutation(({ ctx }) => startAsGuest(ctx.platform, ctx.visitor)),

  signUp: publicProcedure
    .input(z.object({ name: personName, email, password: newPassword, role }))
    .mutation(({ ctx, input }) => signUp(ctx.platform, ctx.visitor, input)),

  signInWithPassword: publicProcedure
    .input(z.object({ email, password }))
    .mutation(({ ctx, input }) => signInWithPassword(ctx.platform, ctx.visitor, input)),

  sendMail: publicProcedure
    .input(z.object({ email, purpose: z.enum(["signIn", "verify", "reset"]) }))
    .mutation(({ ctx, input }) => mailProof(ctx.platform, ctx.visitor, input.purpose, input.email)),

  signInWithMail: publicProcedure
    .input(z.object({ proof, personId: id.optional(), newPassword: newPassword.nullish() }))
    .mutation(({ ctx, input }) => signInWithMail(ctx.platform, ctx.visitor, input)),

  confirmEmail: publicProcedure
    .input(z.object({ proof }))
    .mutation(({ ctx, input }) => confirmEmail(ctx.platform, ctx.visitor, input.proof)),

  resetPassword: publicProcedure
    .input(z.object({ proof, password: newPassword }))
    .mutation(({ ctx, input }) => resetPassword(ctx.platform, ctx.visitor, input)),

  handover: personProcedure.query(({ ctx }) => handoverOf(ctx.platform, ctx.actor)),

  takePrivateCode: personProcedure.mutation(({ ctx }) => takePrivateCode(ctx.platform, ctx.actor)),

  takePassword: personProcedure
    .input(z.object({ email, password: newPassword }))
    .mutation(({ ctx, input }) =>
      takePassword(ctx.platform, { ...ctx.visitor, actor: ctx.actor }, input),
    ),

  update: personProcedure
    .input(displaySchema.extend({ name: personName, timeZone }).partial())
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
