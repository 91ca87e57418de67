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

export const ownName = z.object({ name: personName });

/** From a card, a letter or an authenticator app. */
export const oneCode = z.object({ code: typedCode });

export const credentials = z.object({
  email,
  password: password.min(1, "Please type your password."),
});

export const newCredentials = z.object({ email, password: newPassword });

export const newAccount = ownName.extend({
  ...newCredentials.shape,
  role: z.enum(["learner", "teacher"]).default("teacher"),
});

export const mailRequest = z.object({ email, purpose: z.enum(["signIn", "verify", "reset"]) });

export const mailedProof = z.object({
  proof: z.union([z.object({ token }), oneCode.extend({ email })]),
});

export const mailedSignIn = mailedProof.extend({
  personId: id.optional(),
  newPassword: newPassword.nullish(),
});

export const passwordReset = mailedProof.extend({ password: newPassword });
