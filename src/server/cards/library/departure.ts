import type { Prisma } from "@/generated/prisma/client";
import type { Transaction } from "@/server/platform/database";
import { RESTRICTED } from "./access";
import { newestVersion } from "./card-versions";
import { STARTER_CARD } from "./shipped-cards";

/**
 * A copy of a published card leaves with its owner, so these classes go back to the Starter Card.
 */
export async function resetClassesOnCopies(
  tx: Transaction,
  classes: Prisma.ClassWhereInput,
  ownerId: string | { in: string[] },
): Promise<void> {
  const onOwnersCopy = { cardVersion: { card: { ownerId, kind: { in: RESTRICTED } } } };
  const data = { cardVersionId: (await newestVersion(tx, STARTER_CARD)).id };
  await tx.class.updateMany({ where: { ...classes, ...onOwnersCopy }, data });
  await tx.table.updateMany({ where: { class: { is: classes }, ...onOwnersCopy }, data });
}
