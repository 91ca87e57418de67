import { changeOrganization } from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { freshSince } from "./public-listings";
import { zipOrOnline } from "./zip-codes";

export type ProfileDetails = {
  name: string;
  about: string;
  zip: string;
  teachesOnline: boolean;
  isListed: boolean;
};

export type OwnProfile = {
  /** Null for the teacher's own profile. */
  organizationId: string | null;
  ownerName: string;
  saved: (ProfileDetails & { id: string; confirmedAt: string; isStale: boolean }) | null;
  classes: { id: string; name: string; isListed: boolean }[];
};

/** The caller's own profile, and that of each organization that the caller helps to run. */
export async function ownProfiles(platform: Platform, actor: Actor): Promise<OwnProfile[]> {
  const organizations = await platform.db.organization.findMany({
    where: { staff: { some: { personId: actor.id, role: { not: "teacher" } } } },
    orderBy: { name: "asc" },
  });
  return Promise.all([
    ownProfile(platform, actor, null, actor.name),
    ...organizations.map(({ id, name }) => ownProfile(platform, actor, id, name)),
  ]);
}

/** Saving also confirms that it is up to date. */
export async function saveProfile(
  platform: Platform,
  actor: Actor,
  { organizationId, ...details }: ProfileDetails & { organizationId: string | null },
): Promise<void> {
  const zip = zipOrOnline(details.zip, details.teachesOnline);
  const update = { ...details, zip, confirmedAt: platform.clock.now() };
  const where = organizationId ? { organizationId } : { teacherId: actor.id };

  async function save(tx: Transaction): Promise<void> {
    if (details.isListed && (await tx.directoryProfile.findUnique({ where }))?.bannedAt) {
      throw new AppError(
        "forbidden",
        `This listing was taken out of the directory, and can be shown again only if ${platform.settings.operatorName} agrees.`,
      );
    }
    await tx.directoryProfile.upsert({ where, update, create: { ...update, ...where } });
  }

  if (!organizationId) return save(platform.db);
  await changeOrganization(platform, actor, organizationId, async ({ tx, record }) => {
    await save(tx);
    await record(`Saved the directory listing, which is ${details.isListed ? "shown" : "hidden"}`);
  });
}

export async function deleteOrganizationProfile(
  tx: Transaction,
  organizationId: string,
): Promise<void> {
  await tx.directoryProfile.deleteMany({ where: { organizationId } });
}

async function ownProfile(
  { db, clock }: Platform,
  actor: Actor,
  organizationId: string | null,
  ownerName: string,
): Promise<OwnProfile> {
  const owner = organizationId ? { organizationId } : { teacherId: actor.id };
  const row = await db.directoryProfile.findUnique({ where: owner, include: { classes: true } });
  const classes = await db.class.findMany({
    where: {
      ...owner,
      archivedAt: null,
      isDemo: false,
      staff: { some: { personId: actor.id, role: "teacher" } },
    },
    orderBy: { name: "asc" },
  });
  return {
    organizationId,
    ownerName,
    saved: row && {
      id: row.id,
      name: row.name,
      about: row.about,
      zip: row.zip ?? "",
      teachesOnline: row.teachesOnline,
      isListed: row.isListed,
      confirmedAt: row.confirmedAt.toISOString(),
      isStale: row.confirmedAt < freshSince(clock.now()),
    },
    classes: classes.map(({ id, name }) => ({
      id,
      name,
      isListed: row?.classes.some(({ classId }) => classId === id) ?? false,
    })),
  };
}
