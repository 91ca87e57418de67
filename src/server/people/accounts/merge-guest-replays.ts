import type { Transaction } from "@/server/platform/database";

/** Her imported games with their cards, her moments and her votes. */
export async function mergeReplays(
  tx: Transaction,
  guestId: string,
  personId: string,
): Promise<void> {
  const hers = { where: { personId: guestId }, data: { personId } };
  await tx.card.updateMany({ where: { ownerId: guestId }, data: { ownerId: personId } });
  await tx.importedGame.updateMany(hers);
  await tx.moment.updateMany(hers);

  // One vote each: where she has voted both ways, her account's vote stands.
  await tx.momentVote.deleteMany({
    where: { personId: guestId, moment: { votes: { some: { personId } } } },
  });
  await tx.momentVote.updateMany(hers);
}
