import type { Transaction } from "@/server/platform/database";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";

type Acceptance = {
  name: string;
  /** The class or the organization. */
  place: string;
  /** Such as "a teacher". */
  role: string;
  invitedAddress: string;
  acceptedAddress: string | undefined;
  /** The addresses of those who can take someone off the staff, and the page on which they can. */
  managers: string[];
  staffPath: string;
};

/** A link can be passed on, so an invited address hears if some other one used it. */
export async function sendAcceptanceLetters(
  platform: Platform,
  tx: Transaction,
  { name, place, role, invitedAddress, acceptedAddress, managers, staffPath }: Acceptance,
): Promise<void> {
  const subject = `${name} has joined the staff of ${place}`;
  const isFromElsewhere = acceptedAddress !== invitedAddress;
  const from = isFromElsewhere ? `, but accepted from ${acceptedAddress ?? "another account"}` : "";
  const message = `${subject}, as ${role}. The invitation was sent to ${invitedAddress}${from}.`;

  const remedy = `If that isn't right, you can change the staff here:\n\n${platform.settings.appUrl}${staffPath}`;
  for (const to of new Set(managers)) {
    await queueMail(platform, { to, subject, text: `${message}\n\n${remedy}` }, tx);
  }
  if (isFromElsewhere) {
    const text = `${message}\n\nIf that wasn't you, please tell whoever invited you.`;
    await queueMail(platform, { to: invitedAddress, subject, text }, tx);
  }
}
