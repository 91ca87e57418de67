import { RECORD_SIZE_LIMIT, type RecordError } from "@/engine/record/parse-record";
import { recordReader, type Replay } from "@/engine/record/replay-record";
import { err, ok, type Result } from "@/engine/result";

export const MOST_GAMES_IN_A_FILE = 20;

export const FILE_TOO_LARGE = `This file is larger than the limit of ${RECORD_SIZE_LIMIT / 1e6} MB.`;

/** A line break between two objects. One inside a record that an editor has indented is not. */
const BETWEEN_RECORDS = /[\r\n](?=\{)/;

/** Every game in a record file, each played through, or the first thing wrong with it. */
export function readRecordFile(text: string): Result<Replay[], string> {
  if (text.length > RECORD_SIZE_LIMIT) return err(FILE_TOO_LARGE);
  if (text.trim() === "") return err("This file is empty.");
  const records = text.trim().split(BETWEEN_RECORDS);
  if (records.length > MOST_GAMES_IN_A_FILE) {
    return err(`This file has ${records.length} games, and the limit is ${MOST_GAMES_IN_A_FILE}.`);
  }

  const replays: Replay[] = [];
  const read = recordReader();

  for (const [index, written] of records.entries()) {
    const replay = read(written);
    if (!replay.ok) {
      return err((records.length > 1 ? `Game ${index + 1}: ` : "") + describeFault(replay.error));
    }
    replays.push(replay.value);
  }
  return ok(replays);
}

function describeFault({ move, reason }: RecordError): string {
  return move === null ? reason : `Move ${move + 1} can't be played. ${reason}`;
}
