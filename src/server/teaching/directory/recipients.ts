import type { Transaction } from "@/server/platform/database";

/** One of the two is set. */
export type Owned = { teacherId: string | null; organizationId: string | null };

/** The teacher's, or those of the people who run the organization. */
export async function addressesOfProfile(
  tx: Transaction,
  { teacherId, organizationId }: Owned,
): Promise<string[]> {
  const staff = organizationId
    ? await tx.organizationStaff.findMany({ where: { organizationId, role: { not: "teacher" } } })
    : [];
  return confirmedAddresses(tx, teacherId ? [{ personId: teacherId }] : staff);
}

export async function addressesOfClass(tx: Transaction, classId: string): Promise<string[]> {
  return confirmedAddresses(
    tx,
    await tx.classStaff.findMany({ where: { classId, role: "teacher" } }),
  );
}

/** Strangers' messages go only to a confirmed address. */
async function confirmedAddresses(
  tx: Transaction,
  people: readonly { personId: string }[],
): Promise<string[]> {
  const rows = await tx.emailAddress.findMany({
    where: { personId: { in: people.map(({ personId }) => personId) }, verifiedAt: { not: null } },
  });
  return [...new Set(rows.map(({ address }) => address))];
}
