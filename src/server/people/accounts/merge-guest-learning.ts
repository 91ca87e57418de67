import type { Transaction } from "@/server/platform/database";

/** Her rounds, review queue and daily answers. Where the account has the same thing, its own stays. */
export async function mergeLearning(
  tx: Transaction,
  guestId: string,
  personId: string,
): Promise<void> {
  const guests = { personId: guestId };
  const own = { where: { personId } };
  const items = await tx.reviewItem.findMany({ ...own, select: { key: true } });
  const games = await tx.studiedGame.findMany(own);
  const days = await tx.dailyAnswer.findMany({ ...own, select: { date: true } });
  await tx.reviewItem.deleteMany({
    where: { ...guests, key: { in: items.map(({ key }) => key) } },
  });
  await tx.studiedGame.deleteMany({
    where: { ...guests, gameId: { in: games.map(({ gameId }) => gameId) } },
  });
  await tx.dailyAnswer.deleteMany({
    where: { ...guests, date: { in: days.map(({ date }) => date) } },
  });

  const hers = { where: guests, data: { personId } };
  await tx.round.updateMany(hers);
  await tx.reviewItem.updateMany(hers);
  await tx.studiedGame.updateMany(hers);
  await tx.dailyAnswer.updateMany(hers);
}
