import type { Actor } from "@/server/platform/actor";
import { after, SECOND } from "@/server/platform/clock";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import { changeTableAs } from "../storage/change-table";
import { chairOf, type StoredChair } from "../storage/stored-table";

/** Players choose from these, so nobody has to type in mid-game and nothing needs moderating. */
export const PHRASES = [
  "Hello, everyone!",
  "Good luck!",
  "One moment, please.",
  "I’ll be right back.",
  "Nice hand!",
  "So close!",
  "Thank you!",
  "One more game?",
  "Last game for me.",
] as const;

export type Phrase = (typeof PHRASES)[number];

export const MESSAGE_LASTS = 8 * SECOND;

export async function sendMessage(
  platform: Platform,
  actor: Actor,
  { tableId, phrase }: { tableId: string; phrase: Phrase },
): Promise<void> {
  await changeTableAs(platform, actor, tableId, async ({ tx, table, now }) => {
    if (!chairOf(table, actor.id)) {
      throw new AppError("forbidden", "Take a seat first, and then you can talk to the table.");
    }
    await tx.chair.updateMany({
      where: { tableId, personId: actor.id },
      data: { message: phrase, saidAt: now },
    });
  });
}

export function messageShown({ message, saidAt }: StoredChair, now: Date): string | null {
  return saidAt && now < after(saidAt, MESSAGE_LASTS) ? message : null;
}
