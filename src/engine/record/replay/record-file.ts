import { err, ok, type Result } from "@/engine/result";
import { RECORD_SIZE_LIMIT, type RecordError } from "../parse-record";
import { recordReader, type Replay } from "../replay-record";

export const MOST_GAMES_IN_A_FILE = 20;

/** A game played to the last tile has about 600. Only changing a set over and over makes more. */
export const MOST_MOVES_IN_A_GAME = 2000;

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
    const which = records.length > 1 ? `Game ${index + 1}: ` : "";
    if (!replay.ok) return err(which + describeFault(replay.error));
    const { length } = replay.value.position.moves;
    if (length > MOST_MOVES_IN_A_GAME) return err(which + describeLength(length));
    replays.push(replay.value);
  }
  return ok(replays);
}

function describeLength(moves: number): string {
  const limit = MOST_MOVES_IN_A_GAME.toLocaleString("en-US");
  return `This game has ${moves.toLocaleString("en-US")} moves, and the limit is ${limit}.`;
}

function describeFault({ move, reason }: RecordError): string {
  return move === null ? reason : `Move ${move + 1} can't be played. ${reason}`;
}
