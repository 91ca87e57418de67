import type { StaffRole } from "@/generated/prisma/client";
import { resetClassesOnCopies } from "@/server/cards/library/departure";
import type { Actor } from "@/server/platform/actor";
import { lockRow, type Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { unseatFromClass } from "@/server/play/tables/players/seating";
import { ledClass, taughtClass, type TaughtClass } from "../access";

type StaffRef = { classId: string; personId: string };

export type Staff = {
  members: { id: string; name: string; role: StaffRole; isOwner: boolean; isYou: boolean }[];
  /** Shown to teachers only. */
  invitations: { id: string; address: string; role: StaffRole; expired: boolean }[];
};

export async function staffOf(
  { db, clock }: Platform,
  actor: Actor,
  classId: string,
): Promise<Staff> {
  const taught = await taughtClass(db, actor, classId);
  const members = await db.classStaff.findMany({
    where: { classId },
    include: { person: { select: { name: true } } },
    orderBy: [{ role: "asc" }, { person: { name: "asc" } }],
  });
  const invitations =
    taught.role === "teacher"
      ? await db.staffInvitation.findMany({ where: { classId }, orderBy: { address: "asc" } })
      : [];
  return {
    members: members.map(({ personId, person, role }) => ({
      id: personId,
      name: person.name,
      role,
      isOwner: personId === taught.teacherId,
      isYou: personId === actor.id,
    })),
    invitations: invitations.map(({ id, address, role, expiresAt }) => ({
      id,
      address,
      role,
      expired: expiresAt <= clock.now(),
    })),
  };
}

export async function setStaffRole(
  { db }: Platform,
  actor: Actor,
  { role, ...member }: StaffRef & { role: StaffRole },
): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockRow(tx, "Class", member.classId);
    const taught = await ledClass(tx, actor, member.classId);
    found(await tx.classStaff.findFirst({ where: member }), "person");
    if (role === "helper") await requireDispensable(tx, taught, member.personId);
    await tx.classStaff.updateMany({ where: member, data: { role } });
  });
}

/** A teacher can take anyone but the owner off the staff, and a helper can leave. */
export async function removeStaff(
  platform: Platform,
  actor: Actor,
  member: StaffRef,
): Promise<void> {
  const { classId, personId } = member;
  await platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Class", classId);
    const taught = await (personId === actor.id ? taughtClass : ledClass)(tx, actor, classId);
    found(await tx.classStaff.findFirst({ where: member }), "person");
    await requireDispensable(tx, taught, personId);
    await tx.classStaff.deleteMany({ where: member });
    await resetClassesOnCopies(tx, { id: classId }, personId);
  });
  await unseatFromClass(platform, classId, personId);
}

async function requireDispensable(
  tx: Transaction,
  { id: classId, teacherId }: TaughtClass,
  personId: string,
): Promise<void> {
  if (personId === teacherId)
    throw new AppError("conflict", "The teacher who made a class always stays its teacher.");
  const others = await tx.classStaff.count({
    where: { classId, role: "teacher", personId: { not: personId } },
  });
  if (others === 0)
    throw new AppError("conflict", "A class needs a teacher. Invite another one first.");
}
