import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { found } from "@/server/platform/errors";
import { readPage, type Paged } from "@/server/platform/lists/paging";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";
import { addressesOfProfile } from "./recipients";

export type BannedProfile = { profileId: string; name: string; since: string };

/** Hides a listing with its classes. Its owner is told why and, unless banned, may show it again. */
export async function takeDownProfile(
  platform: Platform,
  actor: Actor,
  { profileId: id, reason, ban }: { profileId: string; reason: string; ban: boolean },
): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    const profile = found(await tx.directoryProfile.findUnique({ where: { id } }), "listing");
    const bannedAt = ban ? platform.clock.now() : undefined;
    await tx.directoryProfile.update({ where: { id }, data: { isListed: false, bannedAt } });
    await audit(
      platform,
      tx,
      actor,
      `${ban ? "Banned" : "Took down"} the directory listing “${profile.name}”: ${reason}`,
    );

    const subject = "Your directory listing has been taken down";
    const text = [
      `We have taken “${profile.name}” out of the directory. The reason: ${reason}`,
      ban
        ? `It can be shown again only if ${platform.settings.operatorName} agrees.`
        : `Please correct it before you show it again: ${platform.settings.appUrl}/classes/listing`,
    ].join("\n\n");
    for (const to of await addressesOfProfile(tx, profile))
      await queueMail(platform, { to, subject, text }, tx);
  });
}

export async function bannedProfiles(
  { db }: Platform,
  page: number,
): Promise<Paged<BannedProfile>> {
  const { rows, paging } = await readPage(page, (range) =>
    db.directoryProfile.findMany({
      where: { bannedAt: { not: null } },
      orderBy: [{ bannedAt: "desc" }, { id: "asc" }],
      ...range,
    }),
  );
  return {
    paging,
    rows: rows.flatMap(({ id, name, bannedAt }) =>
      bannedAt ? { profileId: id, name, since: bannedAt.toISOString() } : [],
    ),
  };
}

/** It stays hidden until its owner shows it again. */
export async function liftBan(platform: Platform, actor: Actor, id: string): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    const { name } = found(await tx.directoryProfile.findUnique({ where: { id } }), "listing");
    await tx.directoryProfile.update({ where: { id }, data: { bannedAt: null } });
    await audit(platform, tx, actor, `Lifted the ban on the directory listing “${name}”`);
  });
}
