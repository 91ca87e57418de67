import { LRUCache } from "lru-cache";
import type { SampleTurn } from "@/engine/coach/sample-turn";
import { newestVersion } from "@/server/cards/library/card-versions";
import { STARTER_CARD } from "@/server/cards/library/shipped-cards";
import type { Platform } from "@/server/platform/platform";

const byCardVersion = new LRUCache<string, SampleTurn>({ max: 1 });

/** The rack that a visitor tries on the home page. */
export async function sampleRack({ db, worker }: Platform): Promise<SampleTurn> {
  const { id, text } = await newestVersion(db, STARTER_CARD);
  const turn =
    byCardVersion.get(id) ?? (await worker.runFor("the home page", "sampleTurnOn", text));
  byCardVersion.set(id, turn);
  return turn;
}
