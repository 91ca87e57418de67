import type { OrganizationRole } from "@/generated/prisma/client";
import {
  administeredOrganization,
  changeOrganization,
  type AdministeredOrganization,
} from "@/server/people/licenses/administrators";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { leaveOrganizationClasses } from "@/server/teaching/classes/organization-classes";
import type { GRANTED_ROLES } from "./inputs";

/** Ownership is only ever handed over, so there is always exactly one owner. */
export type GrantedRole = (typeof GRANTED_ROLES)[number];

export const A_ROLE = {
  owner: "the owner",
  administrator: "an administrator",
  teacher: "a teacher",
} as const;

type StaffRef = { organizationId: string; personId: string };

export type StaffList = {
  staff: {
    personId: string;
    name: string;
    email: string | null;
    role: OrganizationRole;
    isYou: boolean;
    mayChange: boolean;
  }[];
  invitations: {
    id: string;
    address: string;
    role: OrganizationRole;
    expired: boolean;
    mayChange: boolean;
  }[];
};

/** The owner appoints and removes administrators, and administrators do so for teachers. */
function outranks({ role }: AdministeredOrganization, other: OrganizationRole): boolean {
  return other === "teacher" || (other === "administrator" && role === "owner");
}

export function requireRankOver(
  organization: AdministeredOrganization,
  role: OrganizationRole,
): void {
  if (outranks(organization, role)) return;
  throw new AppError(
    "forbidden",
    role === "owner"
      ? "An organization needs its owner, so it must be handed over first."
      : "Only the owner can appoint or remove an administrator.",
  );
}

export async function listStaff(
  { db, clock }: Platform,
  actor: Actor,
  organizationId: string,
): Promise<StaffList> {
  const organization = await administeredOrganization(db, actor, organizationId);
  const staff = await db.organizationStaff.findMany({
    where: { organizationId },
    include: { person: { include: { email: true } } },
    orderBy: [{ role: "asc" }, { person: { name: "asc" } }],
  });
  const invitations = await db.organizationInvitation.findMany({
    where: { organizationId },
    orderBy: { address: "asc" },
  });
  return {
    staff: staff.map(({ personId, person, role }) => ({
      personId,
      name: person.name,
      email: person.email?.address ?? null,
      role,
      isYou: personId === actor.id,
      mayChange: outranks(organization, role),
    })),
    invitations: invitations.map(({ id, address, role, expiresAt }) => ({
      id,
      address,
      role,
      expired: expiresAt <= clock.now(),
      mayChange: outranks(organization, role),
    })),
  };
}

export async function changeRole(
  platform: Platform,
  actor: Actor,
  { role, ...who }: StaffRef & { role: GrantedRole },
): Promise<void> {
  await changeOrganization(platform, actor, who.organizationId, async (change) => {
    const member = await staffMemberOf(change.tx, who);
    requireRankOver(change.organization, member.role);
    requireRankOver(change.organization, role);
    await change.tx.organizationStaff.updateMany({ where: who, data: { role } });
    await change.record(`Made ${member.name} ${A_ROLE[role]}`);
  });
}

/** The old owner stays on as an administrator. */
export async function transferOwnership(
  platform: Platform,
  actor: Actor,
  who: StaffRef,
): Promise<void> {
  const { organizationId } = who;
  await changeOrganization(
    platform,
    actor,
    organizationId,
    async ({ tx, organization, record }) => {
      if (organization.role !== "owner") {
        throw new AppError("forbidden", "Only the owner can hand the organization over.");
      }
      const { name } = await staffMemberOf(tx, who);
      await tx.organizationStaff.updateMany({
        where: { organizationId, role: "owner" },
        data: { role: "administrator" },
      });
      await tx.organizationStaff.updateMany({ where: who, data: { role: "owner" } });
      await record(`Handed ownership to ${name}`);
    },
  );
}

export async function removeOrganizationStaff(
  platform: Platform,
  actor: Actor,
  who: StaffRef,
): Promise<void> {
  await changeOrganization(platform, actor, who.organizationId, async (change) => {
    const { name, role } = await staffMemberOf(change.tx, who);
    requireRankOver(change.organization, role);
    await removeFromStaff(platform, change.tx, who);
    await change.record(`Removed ${name} from the staff`);
  });
}

export async function leaveStaff(
  platform: Platform,
  actor: Actor,
  organizationId: string,
): Promise<void> {
  const who = { organizationId, personId: actor.id };
  await platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Organization", organizationId);
    if ((await staffMemberOf(tx, who)).role === "owner") {
      throw new AppError(
        "conflict",
        "Please hand the organization to a new owner before you leave, or close it.",
      );
    }
    await removeFromStaff(platform, tx, who);
    await audit(platform, tx, actor, "Left the staff", organizationId);
  });
}

/** The classes stay with the organization. Any that are left with no teacher go to its owner. */
async function removeFromStaff(platform: Platform, tx: Transaction, who: StaffRef): Promise<void> {
  await tx.organizationStaff.deleteMany({ where: who });
  await leaveOrganizationClasses(platform, tx, who);
}

export async function staffMemberOf(
  tx: Transaction,
  who: StaffRef,
): Promise<{ name: string; role: OrganizationRole }> {
  const member = await tx.organizationStaff.findFirst({ where: who, include: { person: true } });
  const { person, role } = found(member, "member of the staff");
  return { name: person.name, role };
}
