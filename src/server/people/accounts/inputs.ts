import * as z from "zod";
import {
  email,
  id,
  password,
  personName,
  token,
  typedCode,
} from "@/server/platform/procedures/inputs";

const newPassword = password.min(10, "Please choose a password of at least 10 characters.");

export const nameInput = z.object({ name: personName });

/** From a card, a letter or an authenticator app. */
export const codeInput = z.object({ code: typedCode });

export const signInInput = z.object({
  email,
  password: password.min(1, "Please type your password."),
});

export const takePasswordInput = z.object({ email, password: newPassword });

export const signUpInput = nameInput.extend({
  ...takePasswordInput.shape,
  role: z.enum(["learner", "teacher"]).default("teacher"),
});

export const sendMailInput = z.object({ email, purpose: z.enum(["signIn", "verify", "reset"]) });

export const proofInput = z.object({
  proof: z.union([z.object({ token }), codeInput.extend({ email })]),
});

export const mailedSignInInput = proofInput.extend({
  personId: id.optional(),
  newPassword: newPassword.nullish(),
});

export const resetPasswordInput = proofInput.extend({ password: newPassword });
