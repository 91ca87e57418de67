import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { qrCodeOf } from "@/server/platform/qr-code";
import { taughtClass } from "@/server/teaching/classes/access";
import { ACTIVE } from "./codes";
import { DISCOUNT_PERCENT } from "./terms";

export type AffiliateLink = { code: string; url: string; qrCode: string; discountPercent: number };

/** What goes on a class's handouts, or null if its teacher has no code to give out. */
export async function handoutLink(
  platform: Platform,
  actor: Actor,
  classId: string,
): Promise<AffiliateLink | null> {
  const { teacherId } = await taughtClass(platform.db, actor, classId);
  return affiliateLinkOf(platform, teacherId ?? actor.id);
}

export async function affiliateLinkOf(
  { db, settings }: Platform,
  personId: string,
): Promise<AffiliateLink | null> {
  if (!settings.billing) return null;
  const code = (await db.affiliate.findFirst({ where: { ...ACTIVE, personId } }))?.code;
  if (!code) return null;
  const url = `${settings.appUrl}/with/${code}`;
  return { code, url, qrCode: await qrCodeOf(url), discountPercent: DISCOUNT_PERCENT };
}
