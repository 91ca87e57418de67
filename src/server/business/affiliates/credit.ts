import { z } from "zod";
import { CreditBasis } from "@/generated/prisma/enums";
import { after, DAY } from "@/server/platform/clock";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { ACTIVE, holderOf } from "./codes";
import { LINK_LASTS_DAYS } from "./terms";

/** It is stored in the subscription's metadata, so it is fixed at the time of purchase. */
export const creditSchema = z.object({ affiliateId: z.string(), basis: z.enum(CreditBasis) });

export type Credit = z.infer<typeof creditSchema>;

/**
 * The published rule: a typed code, then the buyer's teacher, then the last link. Never the buyer.
 */
export async function creditFor(
  platform: Platform,
  buyerId: string,
  typedCode?: string,
): Promise<Credit | null> {
  if (typedCode) return byCode(platform, buyerId, typedCode);
  return (await byClass(platform, buyerId)) ?? (await byLink(platform, buyerId));
}

async function byCode({ db, limits }: Platform, buyerId: string, typed: string): Promise<Credit> {
  return limits.spendOnFailure("guessesAtAccount", `discount:${buyerId}`, async () => {
    const holder = await holderOf(db, typed);
    if (!holder) {
      throw new AppError("invalid", "We don't know that code. Please check it, or leave it out.", {
        field: "code",
      });
    }
    if (holder.personId === buyerId) {
      throw new AppError("invalid", "That is your own code, which is for other people's plans.", {
        field: "code",
      });
    }
    return { affiliateId: holder.id, basis: "code" };
  });
}

/** An ended class counts too, since that is just when its students buy. The latest class wins. */
async function byClass({ db }: Platform, buyerId: string): Promise<Credit | null> {
  const enrollment = await db.enrollment.findFirst({
    where: {
      personId: buyerId,
      status: "active",
      class: { teacher: { id: { not: buyerId }, affiliate: ACTIVE } },
    },
    select: { class: { select: { teacher: { select: { affiliate: { select: { id: true } } } } } } },
    orderBy: { createdAt: "desc" },
  });
  const affiliateId = enrollment?.class.teacher?.affiliate?.id;
  return affiliateId ? { affiliateId, basis: "class" } : null;
}

async function byLink({ db, clock }: Platform, buyerId: string): Promise<Credit | null> {
  const visit = await db.linkVisit.findFirst({
    where: {
      personId: buyerId,
      visitedAt: { gte: after(clock.now(), -LINK_LASTS_DAYS * DAY) },
      affiliate: { ...ACTIVE, personId: { not: buyerId } },
    },
    orderBy: { visitedAt: "desc" },
  });
  return visit && { affiliateId: visit.affiliateId, basis: "link" };
}
