import type { ProofPurpose } from "@/generated/prisma/enums";
import { DAY, MINUTE } from "@/server/platform/clock";
import type { Mail } from "@/server/platform/mail/mail";
import type { Settings } from "@/server/platform/settings";
import { makeCode } from "./typed-codes";

type Purpose = { subject: string; action: string; path: string; lifetime: number; lasts: string };

export const PURPOSES: Record<ProofPurpose, Purpose> = {
  signIn: {
    subject: "Sign in to Fourteen",
    action: "sign in",
    path: "/sign-in/link",
    lifetime: 30 * MINUTE,
    lasts: "30 minutes",
  },
  verify: {
    subject: "Confirm your e-mail address",
    action: "confirm your address",
    path: "/confirm-email",
    lifetime: DAY,
    lasts: "a day",
  },
  reset: {
    subject: "Choose a new password",
    action: "choose a new password",
    path: "/reset-password",
    lifetime: 30 * MINUTE,
    lasts: "30 minutes",
  },
};

export function proofPath(purpose: ProofPurpose, token: string): string {
  return `${PURPOSES[purpose].path}?token=${token}`;
}

export function proofMail(
  { appUrl }: Settings,
  purpose: ProofPurpose,
  { address, token, code }: { address: string; token: string; code: string },
): Mail {
  const { subject, action, lasts } = PURPOSES[purpose];
  const paragraphs = [
    `To ${action}, open this link:`,
    appUrl + proofPath(purpose, token),
    `Or type this code on the page where you asked for it: ${makeCode(code, " ")}`,
    `Either works once, for ${lasts}. If you didn't ask for this, you can ignore it.`,
  ];
  return { to: address, subject, text: paragraphs.join("\n\n") };
}

export function noAccountMail({ appUrl }: Settings, purpose: ProofPurpose, address: string): Mail {
  const { subject, action } = PURPOSES[purpose];
  const paragraphs = [
    `Someone asked to ${action} at Fourteen with this address, but we have no such account.`,
    `If you are a student, use the code from your teacher: ${appUrl}/join`,
    `Or make an account of your own, to learn or to teach: ${appUrl}/sign-up`,
    "If you didn't ask for this, you can ignore it.",
  ];
  return { to: address, subject, text: paragraphs.join("\n\n") };
}
