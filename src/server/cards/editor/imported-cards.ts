import { nanoid } from "nanoid";
import { nameOfCard } from "@/server/cards/library/card-versions";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { hasRoomFor } from "./own-cards";

/**
 * A card that we don't ship may be a publisher's, so it is kept as the importer's private copy. If
 * the pricing plan has no room for it, it is removed at once, and serves only the games that came
 * with it.
 */
export async function importedVersion(
  platform: Platform,
  tx: Transaction,
  actor: Actor,
  { name, text }: { name: string | null | undefined; text: string },
): Promise<string> {
  const known = await tx.cardVersion.findFirst({
    where: { text, card: { OR: [{ ownerId: null }, { ownerId: actor.id }] } },
    select: { id: true },
  });
  if (known) return known.id;

  const removedAt = (await hasRoomFor(platform, tx, actor, "original"))
    ? null
    : platform.clock.now();
  const { id } = await tx.cardVersion.create({
    data: {
      number: 1,
      name: nameOfCard(name ?? "Imported card"),
      text,
      card: {
        create: { slug: `imported-${nanoid()}`, ownerId: actor.id, kind: "imported", removedAt },
      },
    },
    select: { id: true },
  });
  return id;
}
