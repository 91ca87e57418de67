import { open } from "node:fs/promises";
import type { RecordError } from "@/engine/record/parse-record";
import { recordReader, type Replay } from "@/engine/record/replay-record";
import type { Result } from "@/engine/result";
import { InputError, unreadableFile } from "./input-error";

export type ReplayResult = Result<Replay, RecordError>;

/** Each game of a record file, played through and numbered from 1. */
export async function* readRecords(
  file: string,
): AsyncGenerator<{ game: number; outcome: ReplayResult }> {
  const read = recordReader();
  let game = 0;
  for await (const line of linesOf(file)) {
    if (line.trim() !== "") yield { game: ++game, outcome: read(line) };
  }
  if (game === 0) throw new InputError(`${file} holds no game records.`);
}

/** "refused at moves[2]. It's South's turn." */
export function refusalAsText({ move, reason }: RecordError): string {
  return `refused${move === null ? "" : ` at moves[${move}]`}. ${reason}`;
}

async function* linesOf(file: string): AsyncGenerator<string> {
  try {
    yield* (await open(file)).readLines();
  } catch (error) {
    throw unreadableFile(file, error);
  }
}
