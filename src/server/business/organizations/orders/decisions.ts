import type { Transaction } from "@/server/platform/database";

/** False if it was approved already. */
export async function markApproved(tx: Transaction, id: string, now: Date): Promise<boolean> {
  // Even if it was withdrawn in the last moment: its licenses are live, and its invoice has gone.
  const { count } = await tx.licenseOrder.updateMany({
    where: { id, status: { not: "approved" } },
    data: { status: "approved", decidedAt: now },
  });
  return count > 0;
}

export async function markDeclined(
  tx: Transaction,
  id: string,
  declineReason: string,
  now: Date,
): Promise<void> {
  await tx.licenseOrder.update({
    where: { id, status: "submitted" },
    data: { status: "declined", declineReason, decidedAt: now },
  });
}
