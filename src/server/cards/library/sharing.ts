import type { Card } from "@/engine/card/card";
import { isCoveredBy } from "@/engine/card/repeats";
import type { Steps } from "@/engine/steps";
import type { CardKind } from "@/generated/prisma/enums";
import type { Transaction } from "@/server/platform/database";
import { AppError } from "@/server/platform/errors";
import { takeTurns } from "@/server/platform/worker/take-turns";
import { currentClassesOf, isRestricted } from "./access";
import { cardOfText, textOfVersion } from "./card-versions";

/** A simple line may coincide with a publisher's. Half of a card, or a dozen lines, does not. */
const COINCIDENCE = { least: 3, most: 12 };

/**
 * Refuses to make public what is a publisher's: an entered copy, or a card that was typed or
 * imported from one that the owner or the owner's class has.
 */
export async function requireOriginal(
  tx: Transaction,
  owner: { id: string },
  { kind }: { kind: CardKind },
  text: string,
): Promise<void> {
  if (isRestricted(kind)) {
    throw new AppError(
      "forbidden",
      kind === "entered"
        ? "This is your copy of a published card. It belongs to its publisher, so it can't be shared or listed."
        : "This card came inside a game record. It may be a publisher's, so it can't be shared or listed.",
    );
  }

  const copies = await tx.cardVersion.findMany({
    where: {
      card: { kind: "entered" },
      OR: [{ card: { ownerId: owner.id } }, { classes: { some: currentClassesOf(owner.id) } }],
    },
    orderBy: { number: "desc" },
    distinct: "cardId",
    select: { id: true, name: true },
  });
  for (const { id, name } of copies) {
    const copy = await cardOfText(await textOfVersion(tx, id));
    if (!(await takeTurns(borrowsFrom(await cardOfText(text), copy)))) continue;
    throw new AppError(
      "forbidden",
      `Many of this card's lines are also on ${name}. Those belong to its publisher, so they can't be shared or listed.`,
    );
  }
}

function* borrowsFrom({ lines }: Card, copy: Card): Steps<boolean> {
  let same = 0;
  for (const line of lines) {
    for (const other of copy.lines) {
      yield;
      if (!isCoveredBy(line, other) || !isCoveredBy(other, line)) continue;
      same++;
      break;
    }
  }
  return same >= Math.max(COINCIDENCE.least, Math.min(COINCIDENCE.most, lines.length / 2));
}
