import { createEmptyCard, fsrs, Rating, type Card, type CardInput } from "ts-fsrs";
import type { Prisma } from "@/generated/prisma/client";

/** The columns of a review item that say when it comes back. */
export type Schedule = { memory: Prisma.InputJsonValue; dueAt: Date };

/** Steps are whole days, because a student visits once a day at most. */
const scheduler = fsrs({ enable_fuzz: false, enable_short_term: false });

/** For something new, which is due at once. */
export function firstSchedule(now: Date): Schedule {
  return scheduleOf(createEmptyCard(now));
}

export function scheduleAfter(memory: Prisma.JsonValue, remembered: boolean, now: Date): Schedule {
  const rating = remembered ? Rating.Good : Rating.Again;
  return scheduleOf(scheduler.next(memory as unknown as CardInput, now, rating).card);
}

function scheduleOf(card: Card): Schedule {
  const dates = { due: card.due.toISOString(), last_review: card.last_review?.toISOString() };
  return { memory: { ...card, ...dates }, dueAt: card.due };
}
