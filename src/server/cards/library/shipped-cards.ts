import { parseCardOrThrow } from "@/engine/card/parse-card";
import { readCardFiles } from "@/server/platform/content/content-folder";
import { lockRow } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";

export const STARTER_CARD = "starter";

/** Stores each card in content/cards, as a new version wherever its text has changed. */
export async function syncShippedCards({ db, settings }: Platform): Promise<void> {
  for (const { slug, text } of await readCardFiles(settings.contentDir)) {
    const name = parseCardOrThrow(text).name ?? slug;

    await db.card.createMany({ data: { slug }, skipDuplicates: true });
    const { id: cardId } = await db.card.findUniqueOrThrow({ where: { slug } });
    await db.$transaction(async (tx) => {
      await lockRow(tx, "Card", cardId);
      const latest = await tx.cardVersion.findFirst({
        where: { cardId },
        orderBy: { number: "desc" },
      });
      if (latest?.text === text) return;
      await tx.cardVersion.create({
        data: { cardId, number: (latest?.number ?? 0) + 1, name, text },
      });
    });
  }
}
