import { importedVersion } from "@/server/cards/editor/imported-cards";
import type { Actor } from "@/server/platform/actor";
import { asJson, lockRow, type Transaction } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { accepted } from "@/server/platform/procedures/accepted";
import type { ReadGame } from "./import-task";
import { positionColumns } from "./stored-position";

const MOST_IMPORTED = 200;

/** Keeps every game in the file, or none. A game that the caller already has is not kept twice. */
export async function importRecords(
  platform: Platform,
  actor: Actor,
  text: string,
): Promise<{ ids: string[] }> {
  const replays = accepted(await platform.worker.runFor(actor.id, "readGames", text));

  return platform.db.$transaction(async (tx) => {
    await lockRow(tx, "Person", actor.id);
    const ids: string[] = [];
    for (const replay of replays) ids.push(await keep(platform, tx, actor, replay));
    if ((await tx.importedGame.count({ where: { personId: actor.id } })) > MOST_IMPORTED) {
      throw new AppError(
        "conflict",
        `We keep up to ${MOST_IMPORTED} imported games for you. Remove some first.`,
      );
    }
    return { ids };
  });
}

export async function removeImport({ db }: Platform, actor: Actor, id: string): Promise<void> {
  const { count } = await db.importedGame.deleteMany({ where: { id, personId: actor.id } });
  found(count || null, "imported game");
}

async function keep(
  platform: Platform,
  tx: Transaction,
  actor: Actor,
  replay: ReadGame,
): Promise<string> {
  const versionId = await importedVersion(platform, tx, actor, {
    name: replay.cardName,
    text: replay.position.card,
  });
  const columns = positionColumns(versionId, replay.position);
  const known = await tx.importedGame.findFirst({
    where: { personId: actor.id, digest: columns.digest },
    select: { id: true },
  });
  if (known) return known.id;

  const { result } = replay;
  const { id } = await tx.importedGame.create({
    data: {
      ...columns,
      personId: actor.id,
      result: result ? asJson(result) : undefined,
      createdAt: platform.clock.now(),
    },
    select: { id: true },
  });
  return id;
}
