import { makeRecord } from "@/engine/record/record";
import { playBotGame } from "@/engine/simulation/simulate";
import { starterCard } from "@/engine/testing/cards";

export const SAMPLE_SEED = "a sample replay";
export const sampleGame = playBotGame(starterCard, SAMPLE_SEED, "club");
export const sampleRecord = makeRecord(sampleGame.position, sampleGame.state);

/** Imports a record as this person, and gives the replay's id. */
export async function importAs(person, record = sampleRecord) {
  const { ids } = await person.api.replays.import({ text: JSON.stringify(record) });
  return ids[0];
}
