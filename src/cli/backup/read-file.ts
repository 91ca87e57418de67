import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { errorCode, errorMessage, StartError } from "@/cli/start-error";
import { entrySchema, FORMAT, headerSchema, type Entry, type Header } from "./format";

/** Rows stay as the file has them: one JSON array, of each row's JSON array. */
export type Rows = { kind: "rows"; json: string; count: number };

export interface BackupFile {
  header: Header;
  /** Throws unless the file is whole, which is certain only once the last entry has been read. */
  entries: AsyncIterable<Entry | Rows>;
  close(): Promise<unknown>;
}

const LONGEST_LINE = 64 * 1024 * 1024;
const BATCH_CHARACTERS = 256 * 1024;

const anyVersion = z.object({ format: z.string().startsWith("fourteen-backup/") });

export async function openBackupFile(file: string): Promise<BackupFile> {
  const lines = linesOf(file);
  const close = (): Promise<unknown> => lines.return(undefined);
  try {
    const { value: firstLine = "" } = await lines.next();
    return { header: parseHeader(file, firstLine), entries: entriesOf(file, lines), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function parseHeader(file: string, line: string): Header {
  const json = parseJson(line);
  const format = anyVersion.safeParse(json).data?.format;
  if (!format) throw notABackup(file);
  if (format !== FORMAT) {
    throw new StartError(
      `${file} is in the format ${format}, from a newer version of Fourteen. Upgrade, and then restore it.`,
    );
  }
  const header = headerSchema.safeParse(json).data;
  if (!header) throw damaged(file, "its first line is incomplete");
  return header;
}

async function* entriesOf(
  file: string,
  lines: AsyncIterable<string>,
): AsyncGenerator<Entry | Rows> {
  let rows: string[] = [];
  let characters = 0;
  let hasEnded = false;
  for await (const line of lines) {
    if (hasEnded) throw damaged(file, "it goes on after its last line");
    const isRow = line.startsWith("[");
    if (rows.length > 0 && (!isRow || characters > BATCH_CHARACTERS)) {
      yield { kind: "rows", json: `[${rows.join()}]`, count: rows.length };
      rows = [];
      characters = 0;
    }
    if (isRow) {
      rows.push(line);
      characters += line.length;
    } else {
      const entry = entrySchema.safeParse(parseJson(line)).data;
      if (!entry) throw damaged(file, "one of its lines can't be read");
      hasEnded = entry.kind === "end";
      yield entry;
    }
  }
  if (!hasEnded) throw cutShort(file);
}

/** Only a line feed ends a line. `readline` would also split a value at Unicode's separators. */
async function* linesOf(file: string): AsyncGenerator<string, undefined> {
  const text = pipeline(createReadStream(file), createGunzip(), () => undefined);
  let unfinished = "";
  try {
    for await (const chunk of text.setEncoding("utf8") as AsyncIterable<string>) {
      const lines = chunk.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      if (unfinished.length > LONGEST_LINE) throw notABackup(file);
      yield* lines;
    }
  } catch (error) {
    throw error instanceof StartError ? error : unreadable(file, error);
  }
}

function unreadable(file: string, error: unknown): StartError {
  switch (errorCode(error)) {
    case "ENOENT":
      return new StartError(`There is no file ${file}.`);
    case "Z_BUF_ERROR":
      return cutShort(file);
    case "Z_DATA_ERROR":
      return errorMessage(error) === "incorrect header check"
        ? notABackup(file)
        : damaged(file, errorMessage(error));
    default:
      return new StartError(`Can't read ${file}: ${errorMessage(error)}`);
  }
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function notABackup(file: string): StartError {
  return new StartError(`${file} is not a file that \`fourteen backup\` made.`);
}

function cutShort(file: string): StartError {
  return new StartError(`${file} is cut short. Copy it again, or use another backup.`);
}

function damaged(file: string, how: string): StartError {
  return new StartError(`${file} is damaged: ${how}. Copy it again, or use another backup.`);
}
