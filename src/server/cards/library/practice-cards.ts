import { LRUCache } from "lru-cache";
import type { Card } from "@/engine/card/card";
import { parseCardOrThrow } from "@/engine/card/parse-card";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { newestVersion } from "./card-versions";
import { offeredTo } from "./catalog";
import { STARTER_CARD } from "./shipped-cards";

export type CardChoice = { versionId: string; name: string; className: string | null };

const parsedTexts = new LRUCache<string, Card>({ max: 100, memoMethod: parseCardOrThrow });

/** For a card that is stored with a question or a position. */
export function cardOfStoredText(text: string): Card {
  return parsedTexts.memo(text);
}

/** The card of the person's class, or else the Starter Card. */
export async function usualCardVersion(tx: Transaction, personId: string | null): Promise<string> {
  const [ofClass] = await classCards(tx, personId);
  return ofClass?.versionId ?? (await newestVersion(tx, STARTER_CARD)).id;
}

/** The cards that a person may drill on: those of their classes, the shipped ones and their own. */
export async function practiceCards(
  { db, clock }: Platform,
  personId: string | null,
): Promise<CardChoice[]> {
  const ofClasses = await classCards(db, personId);
  const newest = await db.cardVersion.findMany({
    where: { card: offeredTo(personId ? { id: personId } : null, clock) },
    orderBy: { number: "desc" },
    distinct: "cardId",
    select: { id: true, name: true },
  });
  const others = newest
    .map(({ id, name }) => ({ versionId: id, name, className: null }))
    .sort((one, other) => one.name.localeCompare(other.name, "en"));
  return [...ofClasses, ...others].filter(
    (card, index, all) => all.findIndex(({ versionId }) => versionId === card.versionId) === index,
  );
}

async function classCards(tx: Transaction, personId: string | null): Promise<CardChoice[]> {
  if (!personId) return [];
  const enrollments = await tx.enrollment.findMany({
    where: { personId, status: "active", class: { archivedAt: null } },
    orderBy: { createdAt: "desc" },
    select: {
      class: { select: { name: true, cardVersion: { select: { id: true, name: true } } } },
    },
  });
  return enrollments.map(({ class: { name, cardVersion } }) => ({
    versionId: cardVersion.id,
    name: cardVersion.name,
    className: name,
  }));
}
