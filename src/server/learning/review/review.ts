import type { Position } from "@/engine/record/position";
import type { SkillId } from "@/engine/skills";
import { QUESTIONS_IN_A_ROUND } from "@/engine/teaching/drills/catalog";
import type { RoundView } from "@/engine/teaching/drills/round";
import type { ReviewItem } from "@/generated/prisma/client";
import { textOfVersion } from "@/server/cards/library/card-versions";
import { usualCardVersion } from "@/server/cards/library/practice-cards";
import {
  beginRound,
  openRound,
  viewOfRound,
  type StoredQuestion,
} from "@/server/learning/drills/rounds";
import { dropFromReview, dueFor } from "@/server/people/evidence/review-queue";
import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { newSecret } from "@/server/platform/secrets";

export type ReviewOutlook = {
  /** How many missed ideas are due, and how many decisions from the student's own games. */
  ideas: number;
  positions: number;
  /** When the first of the rest comes due. */
  nextDueAt: string | null;
};

export type TodaysReview = ReviewOutlook & { open: RoundView | null };

export async function reviewOutlook({ db, clock }: Platform, actor: Actor): Promise<ReviewOutlook> {
  const due = dueFor(actor.id, clock.now());
  const { _count } = await db.reviewItem.aggregate({
    where: due,
    _count: { _all: true, seat: true },
  });
  const { _min } = await db.reviewItem.aggregate({
    where: { personId: actor.id, NOT: due },
    _min: { dueAt: true },
  });
  return {
    ideas: _count._all - _count.seat,
    positions: _count.seat,
    nextDueAt: _min.dueAt?.toISOString() ?? null,
  };
}

export async function todaysReview(platform: Platform, actor: Actor | null): Promise<TodaysReview> {
  if (!actor) return { ideas: 0, positions: 0, nextDueAt: null, open: null };
  const open = await openRound(platform.db, actor.id, null);
  return { ...(await reviewOutlook(platform, actor)), open: open && viewOfRound(open) };
}

/** A round of what has waited longest, or null if nothing is due. An idea gets a new question. */
export async function startReview(platform: Platform, actor: Actor): Promise<RoundView | null> {
  const { db, clock } = platform;
  const due = await db.reviewItem.findMany({
    where: dueFor(actor.id, clock.now()),
    orderBy: [{ dueAt: "asc" }, { key: "asc" }],
    take: QUESTIONS_IN_A_ROUND,
  });
  const cardVersionId = await usualCardVersion(db, actor.id);
  const cardText = await textOfVersion(db, cardVersionId);
  const made: (StoredQuestion | null)[] = [];
  for (const item of due) made.push(await questionOn(platform, item, cardText));

  const unaskable = due.filter((_, index) => !made[index]).map(({ key }) => key);
  await dropFromReview(db, actor.id, unaskable);
  const questions = made.filter((question) => question !== null);
  if (questions.length === 0) return null;
  return beginRound(platform, actor, { drill: null, level: null, cardVersionId }, questions);
}

/** Null for a position that offers no choice. */
async function questionOn(
  { worker }: Platform,
  item: ReviewItem,
  cardText: string,
): Promise<StoredQuestion | null> {
  const { personId, key, seat } = item;
  const seed = newSecret();
  if (seat === null) {
    const skill = key as SkillId;
    const made = await worker.runFor(personId, "skillQuestion", { skill, cardText, seed });
    return { ...made, item: { key, fromHerGame: false } };
  }
  const position = item.position as unknown as Position;
  const made = await worker.runFor(personId, "positionQuestion", { position, seat, seed });
  return made && { ...made, item: { key, fromHerGame: true } };
}
