import type { Transaction } from "@/server/platform/database";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";

export async function putOnClassStaff(
  tx: Transaction,
  classId: string,
  personId: string,
): Promise<void> {
  await tx.classStaff.upsert({
    where: { classId_personId: { classId, personId } },
    create: { classId, personId, role: "teacher" },
    update: { role: "teacher" },
  });
}

/** Each of its classes with no teacher goes to its owner, who is told of those still running. */
export async function passUntaughtToOwner(
  platform: Platform,
  tx: Transaction,
  organizationId: string,
): Promise<void> {
  const untaught = await tx.class.findMany({
    where: { organizationId, staff: { none: { role: "teacher" } } },
    orderBy: { name: "asc" },
  });
  const { person: owner, organization } = await tx.organizationStaff.findFirstOrThrow({
    where: { organizationId, role: "owner" },
    include: { person: { include: { email: true } }, organization: true },
  });
  for (const { id } of untaught) await putOnClassStaff(tx, id, owner.id);

  const running = untaught.filter(({ archivedAt }) => !archivedAt);
  if (running.length === 0 || !owner.email) return;
  const paragraphs = [
    `A teacher has left ${organization.name}. As its owner, you are now the teacher of:`,
    running.map(({ name }) => name).join("\n"),
    "The students and their progress are as they were. You can add another teacher here:",
    `${platform.settings.appUrl}/organizations/${organizationId}/classes`,
  ];
  const subject = `A class at ${organization.name} needs a teacher`;
  await queueMail(
    platform,
    { to: owner.email.address, subject, text: paragraphs.join("\n\n") },
    tx,
  );
}
