import type { Prisma, StaffRole } from "@/generated/prisma/client";
import { startTeaching } from "@/server/people/accounts/own-account";
import type { Actor } from "@/server/platform/actor";
import { after, DAY } from "@/server/platform/clock";
import { lockRow } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";
import { hashSecret, newSecret } from "@/server/platform/secrets";
import { sendAcceptanceLetters } from "../acceptance-letters";
import { changeClass, ledClass } from "../access";
import { requireRealClass } from "../real-class";

const DAYS_VALID = 14;
const MOST_STAFF = 12;
const AS_WHAT: Record<StaffRole, string> = { teacher: "co-teach", helper: "help with" };

export type OpenInvitation = { className: string; role: StaffRole; address: string };

/**
 * Inviting an address again replaces its link. The caller gets the link too, to pass on by hand.
 */
export async function inviteStaff(
  platform: Platform,
  actor: Actor,
  { classId, address, role }: { classId: string; address: string; role: StaffRole },
): Promise<{ link: string }> {
  const { db, clock, limits, settings } = platform;
  await ledClass(db, actor, classId);
  await requireRealClass(db, classId);
  if (!(await db.person.count({ where: { id: actor.id, email: { isNot: null } } })))
    throw new AppError("forbidden", "To invite someone, please make an account of your own first.");
  await limits.spend("mailFromNetwork", `invitations ${actor.id}`);
  await limits.spend("mailToAddress", `invitation ${address}`);

  const token = newSecret();
  const link = `${settings.appUrl}/teach-with?token=${token}`;
  await changeClass(platform, actor, classId, async (tx, { name }) => {
    await tx.staffInvitation.deleteMany({ where: { classId, address } });
    const places =
      (await tx.classStaff.count({ where: { classId } })) +
      (await tx.staffInvitation.count({ where: { classId } }));
    if (places >= MOST_STAFF) {
      throw new AppError(
        "conflict",
        `A class can have ${MOST_STAFF} teachers and helpers, counting those invited.`,
      );
    }
    const expiresAt = after(clock.now(), DAYS_VALID * DAY);
    await tx.staffInvitation.create({
      data: { classId, address, role, expiresAt, tokenHash: hashSecret(settings, token) },
    });
    const asks = `${actor.name} invites you to ${AS_WHAT[role]} ${name}`;
    const text = `${asks}. To say yes, open this link:\n\n${link}\n\nIt works once, for ${DAYS_VALID} days. If you weren't expecting it, you can ignore this message.`;
    await queueMail(platform, { to: address, subject: asks, text }, tx);
  });
  return { link };
}

export async function withdrawInvitation(
  { db }: Platform,
  actor: Actor,
  { classId, invitationId }: { classId: string; invitationId: string },
): Promise<void> {
  await ledClass(db, actor, classId);
  const { count } = await db.staffInvitation.deleteMany({ where: { id: invitationId, classId } });
  found(count || null, "invitation");
}

/** Only reads, so that a mail scanner which opens the link uses nothing up. */
export async function readInvitation(
  platform: Platform,
  token: string,
): Promise<OpenInvitation | null> {
  const row = await platform.db.staffInvitation.findFirst({
    where: openedBy(platform, token),
    include: { class: { select: { name: true } } },
  });
  return row && { className: row.class.name, role: row.role, address: row.address };
}

export function acceptInvitation(
  platform: Platform,
  actor: Actor,
  token: string,
): Promise<{ classId: string }> {
  return platform.db.$transaction(async (tx) => {
    const where = openedBy(platform, token);
    const invitation = found(
      await tx.staffInvitation.findFirst({ where, include: { class: true } }),
      "invitation",
    );
    const { classId, role, address } = invitation;
    await lockRow(tx, "Class", classId);
    const place = { classId, personId: actor.id };
    if (await tx.classStaff.count({ where: place })) {
      throw new AppError(
        "conflict",
        "You are on this class's staff already. The link still works for the person it was meant for.",
      );
    }
    await startTeaching({ db: tx }, actor);
    found((await tx.staffInvitation.deleteMany({ where })).count || null, "invitation");
    const email = await tx.emailAddress.findUnique({ where: { personId: actor.id } });
    if (email?.address !== address) {
      const teachers = await tx.emailAddress.findMany({
        where: { person: { staffRoles: { some: { classId, role: "teacher" } } } },
      });
      await sendAcceptanceLetters(platform, tx, {
        name: actor.name,
        place: invitation.class.name,
        role: `a ${role}`,
        invitedAddress: address,
        acceptedAddress: email?.address,
        managers: teachers.map((teacher) => teacher.address),
        staffPath: `/classes/${classId}/settings`,
      });
    }
    await tx.classStaff.create({ data: { ...place, role } });
    return { classId };
  });
}

function openedBy({ settings, clock }: Platform, token: string): Prisma.StaffInvitationWhereInput {
  return {
    tokenHash: hashSecret(settings, token),
    expiresAt: { gt: clock.now() },
    class: { archivedAt: null },
  };
}
