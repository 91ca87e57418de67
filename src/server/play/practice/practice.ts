import { openingStanding, rulesForNextGame } from "@/engine/scoring/standing";
import { soloVersionFor } from "@/server/cards/library/access";
import type { Actor } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { openSoloTable, type SoloTable } from "@/server/play/tables/lifecycle/solo-tables";

type FreshGame = Pick<SoloTable, "mode" | "rules" | "botLevel" | "botPace"> & { cardSlug: string };

/** A new shuffle against bots, with an empty kitty and a whole pie. */
export async function startAgainstBots(
  platform: Platform,
  actor: Actor,
  { cardSlug, rules, ...game }: FreshGame,
): Promise<{ tableId: string }> {
  const { tableId } = await openSoloTable(platform, actor, {
    ...game,
    usesAllowance: true,
    cardVersionId: (await soloVersionFor(platform.db, actor, cardSlug)).id,
    rules: rulesForNextGame(rules, openingStanding(rules)),
  });
  return { tableId };
}
