import { newClassCode } from "@/server/people/accounts/typed-codes";

/** Makes these classes a new organization's, so that their students use its licenses. */
export async function giveToOrganization({ platform: { db }, clock }, classIds) {
  const { id: organizationId } = await db.organization.create({
    data: { name: "Sample Center", joinCode: newClassCode(), createdAt: clock.now() },
  });
  await db.class.updateMany({
    where: { id: { in: classIds } },
    data: { teacherId: null, organizationId },
  });
  return organizationId;
}
