import type { OrganizationRole } from "@/generated/prisma/client";
import { isConfirmingPurchase } from "@/server/business/billing/after-checkout";
import { startTeaching } from "@/server/people/accounts/own-account";
import { makeCode, newOrganizationCode } from "@/server/people/accounts/typed-codes";
import {
  administeredOrganization,
  changeOrganization,
} from "@/server/people/licenses/administrators";
import { licenseCounts, type LicenseCounts } from "@/server/people/licenses/licenses";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { lockRow } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { qrCodeOf } from "@/server/platform/qr-code";

const MOST_OWNED = 10;

type OrganizationDetails = { name: string; fiscalYearStart: number };

export type StaffedOrganization = { id: string; name: string; role: OrganizationRole };

export type OrganizationOverview = StaffedOrganization &
  OrganizationDetails & { joinCode: string; licenses: LicenseCounts; isConfirming: boolean };

export type Leaflet = {
  /** What to type into a browser, and what the picture opens. */
  address: string;
  qrImage: string;
  organization: { id: string; name: string; joinCode: string } | null;
};

export async function createOrganization(
  platform: Platform,
  actor: Actor,
  details: OrganizationDetails,
): Promise<{ id: string }> {
  return platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Person", actor.id);
    await startTeaching({ db: tx }, actor);
    const owner = { personId: actor.id, role: "owner" } as const;
    if ((await tx.organizationStaff.count({ where: owner })) >= MOST_OWNED) {
      throw new AppError("forbidden", `One person can own up to ${MOST_OWNED} organizations.`);
    }
    const { id } = await tx.organization.create({
      data: {
        ...details,
        joinCode: newOrganizationCode(),
        createdAt: platform.clock.now(),
        staff: { create: owner },
      },
    });
    await audit(platform, tx, actor, "Set up the organization", id);
    return { id };
  });
}

export async function ownOrganizations(
  { db }: Platform,
  actor: Actor,
): Promise<StaffedOrganization[]> {
  const memberships = await db.organizationStaff.findMany({
    where: { personId: actor.id },
    include: { organization: { select: { id: true, name: true } } },
    orderBy: { organization: { name: "asc" } },
  });
  return memberships.map(({ organization, role }) => ({ ...organization, role }));
}

export async function organizationOverview(
  platform: Platform,
  actor: Actor,
  organizationId: string,
): Promise<OrganizationOverview> {
  const { db } = platform;
  const { id, name, role, fiscalYearStart, joinCode } = await administeredOrganization(
    db,
    actor,
    organizationId,
  );
  const licenses = await licenseCounts(platform, db, id);
  const isConfirming = await isConfirmingPurchase(db, { organizationId });
  return { id, name, role, fiscalYearStart, joinCode: makeCode(joinCode), licenses, isConfirming };
}

export async function updateOrganization(
  platform: Platform,
  actor: Actor,
  { organizationId, ...details }: OrganizationDetails & { organizationId: string },
): Promise<void> {
  await changeOrganization(platform, actor, organizationId, async ({ tx, record }) => {
    await tx.organization.update({ where: { id: organizationId }, data: details });
    await record(
      `Set its name to “${details.name}” and its fiscal year to begin in month ${details.fiscalYearStart}`,
    );
  });
}

export async function replaceJoinCode(
  platform: Platform,
  actor: Actor,
  organizationId: string,
): Promise<void> {
  await changeOrganization(platform, actor, organizationId, async ({ tx, record }) => {
    const data = { joinCode: newOrganizationCode() };
    await tx.organization.update({ where: { id: organizationId }, data });
    await record("Replaced the join code");
  });
}

/** It carries a join code only if the caller is on the organization's staff. */
export async function leafletFor(
  { db, settings }: Platform,
  actor: Actor | null,
  organizationId?: string,
): Promise<Leaflet> {
  const own =
    actor &&
    (await db.organization.findFirst({
      where: { id: organizationId, staff: { some: { personId: actor.id } } },
      orderBy: { name: "asc" },
    }));
  if (!own) {
    const address = `${settings.appUrl}/lessons`;
    return { address, qrImage: await qrCodeOf(address), organization: null };
  }
  const joinCode = makeCode(own.joinCode);
  return {
    address: `${settings.appUrl}/join`,
    qrImage: await qrCodeOf(`${settings.appUrl}/organizations/join/${joinCode}`),
    organization: { id: own.id, name: own.name, joinCode },
  };
}
