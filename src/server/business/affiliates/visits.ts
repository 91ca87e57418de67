import type { Actor } from "@/server/platform/actor";
import { after, DAY } from "@/server/platform/clock";
import { lockRow } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { holderOf } from "./codes";

/** Null for a code that is unknown or closed, whose link may still be on someone's handout. */
export async function readLink(
  { db, settings }: Platform,
  typed: string,
): Promise<{ code: string; name: string } | null> {
  const holder = settings.billing && (await holderOf(db, typed));
  return holder && { code: holder.code, name: holder.person.name };
}

export async function recordVisit(
  { db, clock }: Platform,
  actor: Actor,
  code: string,
): Promise<void> {
  const holder = found(await holderOf(db, code), "link");
  if (holder.personId === actor.id) return;

  const visitedAt = clock.now();
  const visit = { affiliateId: holder.id, personId: actor.id };
  await db.$transaction(async (tx) => {
    await lockRow(tx, "Person", actor.id);
    const today = { ...visit, visitedAt: { gt: after(visitedAt, -DAY) } };
    if ((await tx.linkVisit.updateMany({ where: today, data: { visitedAt } })).count > 0) return;
    await tx.linkVisit.create({ data: { ...visit, visitedAt, isNewcomer: actor.isGuest } });
  });
}
