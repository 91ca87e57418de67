import type { Transaction } from "@/server/platform/database";
import { mergeReplays } from "./merge-guest-replays";
import { mergeBilling } from "./merge-guest-billing";
import { mergeLearning } from "./merge-guest-learning";
import { mergeTables } from "./merge-guest-tables";
import { mergeDisplay } from "./display";

/** Moves a guest's work to the account she has signed in to. */
export async function mergeGuest(
  tx: Transaction,
  guestId: string,
  personId: string,
): Promise<void> {
  const hers = { where: { personId: guestId }, data: { personId } };
  await tx.attempt.updateMany(hers);
  await tx.placement.updateMany(hers);
  await tx.tournament.updateMany({
    where: { directorId: guestId },
    data: { directorId: personId },
  });
  await mergeLessonProgress(tx, guestId, personId);
  await mergeLearning(tx, guestId, personId);
  await mergeDisplay(tx, guestId, personId);
  await mergeTables(tx, guestId, personId);
  await mergeBilling(tx, guestId, personId);
  await mergeReplays(tx, guestId, personId);
  const owned = { where: { ownerId: guestId }, data: { ownerId: personId } };
  await tx.setHand.updateMany(owned);
  await tx.coursePlan.updateMany(owned);
  // A guest is on the staff of her demo class, and of no other.
  await tx.classStaff.updateMany(hers);
  await tx.session.deleteMany({ where: hers.where });
  await tx.person.update({ where: { id: guestId }, data: { mergedIntoId: personId } });
}

async function mergeLessonProgress(
  tx: Transaction,
  guestId: string,
  personId: string,
): Promise<void> {
  for (const guest of await tx.lessonProgress.findMany({ where: { personId: guestId } })) {
    const where = { personId_lessonSlug: { personId, lessonSlug: guest.lessonSlug } };
    const own = await tx.lessonProgress.findUnique({ where });
    const merged = {
      ...guest,
      personId,
      tasksDone: [...new Set([...(own?.tasksDone ?? []), ...guest.tasksDone])],
      completedAt: own?.completedAt ?? guest.completedAt,
    };
    await tx.lessonProgress.upsert({ where, create: merged, update: merged });
  }
  await tx.lessonProgress.deleteMany({ where: { personId: guestId } });
}
