import { resultOf } from "@/engine/game/game";
import type { GameResult } from "@/engine/game/state";
import type { Position } from "@/engine/record/position";
import { readRecordFile } from "@/engine/record/replay/record-file";
import { ok, type Result } from "@/engine/result";

declare module "@/server/platform/worker/worker" {
  interface Tasks {
    readGames: typeof readGames;
  }
}

export type ReadGame = { cardName: string | null; position: Position; result: GameResult | null };

export function readGames(text: string): Result<ReadGame[], string> {
  const replays = readRecordFile(text);
  if (!replays.ok) return replays;
  return ok(
    replays.value.map(({ card, position, state }) => ({
      cardName: card.name,
      position,
      result: resultOf(state),
    })),
  );
}
