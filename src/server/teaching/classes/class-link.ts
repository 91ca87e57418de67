import { makeCode } from "@/server/people/accounts/typed-codes";
import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { qrCodeOf } from "@/server/platform/qr-code";
import { taughtClass } from "./access";

export type ClassLink = {
  className: string;
  joinAddress: string;
  code: string;
  link: string;
  qrImage: string;
};

/** Safe to put on a wall: whoever follows it can only ask for a place. */
export async function classLink(
  { db, settings }: Platform,
  actor: Actor,
  classId: string,
): Promise<ClassLink> {
  const { name: className, joinCode } = await taughtClass(db, actor, classId);
  const joinAddress = `${settings.appUrl}/join`;
  const code = makeCode(joinCode);
  const link = `${joinAddress}#${code}`;
  return { className, joinAddress, code, link, qrImage: await qrCodeOf(link) };
}
