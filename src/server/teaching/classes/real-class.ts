import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";

/** Guards every way in which a person could enter or leave a class, or be sent mail about it. */
export async function requireRealClass(tx: Transaction, classId: string): Promise<void> {
  if (await tx.class.count({ where: { id: classId, isDemo: true } })) {
    throw new AppError(
      "forbidden",
      "A demo class keeps to its sample students, and invites nobody. Real people need a class of your own.",
    );
  }
}
