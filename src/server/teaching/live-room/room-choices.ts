import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { ownSetHands } from "@/server/play/set-hands/set-hands";
import { taughtClass } from "@/server/teaching/classes/access";

/** The teacher's set hands that suit the class's card, the newest first. */
export async function handsForRoom(
  { db }: Platform,
  actor: Actor,
  classId: string,
): Promise<{ id: string; title: string }[]> {
  const { cardVersionId } = await taughtClass(db, actor, classId);
  const { cardId } = await db.cardVersion.findUniqueOrThrow({
    where: { id: cardVersionId },
    select: { cardId: true },
  });
  const hands = await ownSetHands(db, actor.id);
  return hands.filter((hand) => hand.cardId === cardId).map(({ id, title }) => ({ id, title }));
}
