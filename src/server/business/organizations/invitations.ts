import type { OrganizationRole } from "@/generated/prisma/client";
import { startTeaching } from "@/server/people/accounts/own-account";
import {
  addressesOfAdministrators,
  administeredOrganization,
  changeOrganization,
} from "@/server/people/licenses/administrators";
import { revokeLicense } from "@/server/people/licenses/changes";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { after, DAY } from "@/server/platform/clock";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";
import { hashSecret, newSecret } from "@/server/platform/secrets";
import { sendAcceptanceLetters } from "@/server/teaching/classes/acceptance-letters";
import { A_ROLE, requireRankOver, type GrantedRole } from "./staff";

const DAYS_OPEN = 14;
const MOST_STAFF = 100;

export type OpenOrganizationInvitation = {
  organizationId: string;
  organizationName: string;
  role: OrganizationRole;
  address: string;
};

/** Inviting an address again replaces its link. The inviter gets it too, to pass on by hand. */
export async function inviteToOrganization(
  platform: Platform,
  actor: Actor,
  { organizationId, email, role }: { organizationId: string; email: string; role: GrantedRole },
): Promise<{ link: string }> {
  const { db, clock, limits, settings } = platform;
  requireRankOver(await administeredOrganization(db, actor, organizationId), role);
  await limits.spend("mailFromNetwork", actor.id);
  await limits.spend("mailToAddress", email);

  const token = newSecret();
  const link = `${settings.appUrl}/organizations/invitation?token=${token}`;
  await changeOrganization(
    platform,
    actor,
    organizationId,
    async ({ tx, organization, record }) => {
      await requireRoomOnStaff(tx, organizationId, email);
      const invitee = { organizationId, address: email };
      const earlier = await tx.organizationInvitation.findFirst({ where: invitee });
      if (earlier) requireRankOver(organization, earlier.role);

      const terms = {
        role,
        tokenHash: hashSecret(settings, token),
        expiresAt: after(clock.now(), DAYS_OPEN * DAY),
      };
      await tx.organizationInvitation.upsert({
        where: { organizationId_address: invitee },
        create: { ...invitee, ...terms },
        update: terms,
      });
      const paragraphs = [
        `${actor.name} has invited you to be ${A_ROLE[role]} at ${organization.name}, on Fourteen, the American Mah Jongg school. To accept, open this link:`,
        link,
        `It works once, for ${DAYS_OPEN} days. If you weren't expecting it, you can ignore it.`,
      ];
      const subject = `Join the staff of ${organization.name}`;
      await queueMail(platform, { to: email, subject, text: paragraphs.join("\n\n") }, tx);
      await record(`Invited ${email} to be ${A_ROLE[role]}`);
    },
  );
  return { link };
}

async function requireRoomOnStaff(
  tx: Transaction,
  organizationId: string,
  address: string,
): Promise<void> {
  const invitee = { organizationId, person: { email: { address } } };
  if (await tx.organizationStaff.findFirst({ where: invitee })) {
    throw new AppError("conflict", `${address} is already on the staff.`, { field: "email" });
  }
  const staff = await tx.organizationStaff.count({ where: { organizationId } });
  const invited = await tx.organizationInvitation.count({
    where: { organizationId, address: { not: address } },
  });
  if (staff + invited >= MOST_STAFF) {
    throw new AppError("forbidden", `A staff can have up to ${MOST_STAFF}, counting invitations.`);
  }
}

export async function cancelInvitation(
  platform: Platform,
  actor: Actor,
  { organizationId, invitationId }: { organizationId: string; invitationId: string },
): Promise<void> {
  await changeOrganization(
    platform,
    actor,
    organizationId,
    async ({ tx, organization, record }) => {
      const where = { id: invitationId, organizationId };
      const { address, role } = found(
        await tx.organizationInvitation.findFirst({ where }),
        "invitation",
      );
      requireRankOver(organization, role);
      await tx.organizationInvitation.deleteMany({ where });
      await record(`Canceled the invitation to ${address}`);
    },
  );
}

/** Null if it has been used, canceled or left too long. Reading it changes nothing. */
export async function openInvitation(
  { db, clock, settings }: Platform,
  token: string,
): Promise<OpenOrganizationInvitation | null> {
  const invitation = await db.organizationInvitation.findFirst({
    where: { tokenHash: hashSecret(settings, token), expiresAt: { gt: clock.now() } },
    include: { organization: true },
  });
  if (!invitation) return null;
  const { organizationId, organization, role, address } = invitation;
  return { organizationId, organizationName: organization.name, role, address };
}

/** An administrator can spend money and read members' codes, so that link can't be passed on. */
export async function acceptOrganizationInvitation(
  platform: Platform,
  actor: Actor,
  token: string,
): Promise<OpenOrganizationInvitation> {
  const invitation = found(await openInvitation(platform, token), "invitation");
  const { organizationId, organizationName, role, address } = invitation;
  const who = { organizationId, personId: actor.id };

  await platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Organization", organizationId);
    if (await tx.organizationStaff.findFirst({ where: who })) {
      throw new AppError(
        "conflict",
        "You're already on this staff, so this link is for someone else.",
      );
    }
    await startTeaching({ db: tx }, actor);
    const email = await tx.emailAddress.findUnique({ where: { personId: actor.id } });
    const isFromElsewhere = email?.address !== address;
    if (isFromElsewhere && role !== "teacher") {
      throw new AppError(
        "forbidden",
        `This invitation is for ${address}. Please sign in with that address, or ask the owner to invite yours.`,
      );
    }
    if (isFromElsewhere || role !== "teacher") {
      await sendAcceptanceLetters(platform, tx, {
        name: actor.name,
        place: organizationName,
        role: A_ROLE[role],
        invitedAddress: address,
        acceptedAddress: email?.address,
        managers: await addressesOfAdministrators(tx, organizationId),
        staffPath: `/organizations/${organizationId}/staff`,
      });
    }
    const tokenHash = hashSecret(platform.settings, token);
    const { count } = await tx.organizationInvitation.deleteMany({ where: { tokenHash } });
    if (count === 0)
      throw new AppError("conflict", "That invitation has just been used or canceled.");
    await tx.organizationStaff.create({ data: { ...who, role } });
    // Staff use no license.
    await revokeLicense(tx, who, platform.clock.now());
    await audit(platform, tx, actor, `Joined the staff as ${A_ROLE[role]}`, organizationId);
  });
  return invitation;
}
