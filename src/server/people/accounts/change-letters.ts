import type { Transaction } from "@/server/platform/database";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";

const CHANGES = {
  password: "Your Fourteen password was changed",
  passwordRemoved: "Your Fourteen password was removed",
  authenticatorOn: "Your authenticator app was turned on at Fourteen",
  authenticatorOff: "Your authenticator app was turned off at Fourteen",
  recoveryCodes: "Your Fourteen recovery codes were replaced",
};

/** Warns the account's owner, in case it was someone else who changed how it signs in. */
export async function sendChangeLetter(
  platform: Platform,
  tx: Transaction,
  personId: string,
  change: keyof typeof CHANGES,
): Promise<void> {
  const { appUrl, operatorName } = platform.settings;
  const { address } = await tx.emailAddress.findUniqueOrThrow({ where: { personId } });
  const subject = CHANGES[change];
  const paragraphs = [
    `${subject}. If that was you, there is nothing more to do.`,
    `If it wasn't, choose a new password now, and tell ${operatorName}: ${appUrl}/reset-password`,
  ];
  platform.log.info({ personId, change }, "A way of signing in was changed");
  await queueMail(platform, { to: address, subject, text: paragraphs.join("\n\n") }, tx);
}
