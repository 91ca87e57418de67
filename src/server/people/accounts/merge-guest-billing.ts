import type { Transaction } from "@/server/platform/database";

/** The links that she followed still count for whoever gave them, and her free games stay used. */
export async function mergeBilling(
  tx: Transaction,
  guestId: string,
  personId: string,
): Promise<void> {
  const guest = await tx.person.findUniqueOrThrow({ where: { id: guestId } });
  const hadAccount = await tx.person.count({
    where: { id: personId, createdAt: { lt: guest.createdAt } },
  });
  await tx.linkVisit.updateMany({
    where: { personId: guestId },
    data: { personId, isNewcomer: hadAccount === 0 },
  });

  for (const use of await tx.dailyUse.findMany({ where: { personId: guestId } })) {
    const where = { personId_kind: { personId, kind: use.kind } };
    const own = await tx.dailyUse.findUnique({ where });
    if (own && own.day > use.day) continue;
    const merged = { ...use, personId, count: use.count + (own?.day === use.day ? own.count : 0) };
    await tx.dailyUse.upsert({ where, create: merged, update: merged });
  }
  await tx.dailyUse.deleteMany({ where: { personId: guestId } });
}
