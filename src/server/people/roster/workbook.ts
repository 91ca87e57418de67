import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { err, ok, type Result } from "@/engine/result";
import { guessLayout } from "./layout";
import { makeSheet, type Sheet } from "./sheet";
import { closeUpRows } from "./workbook-rows";

const MOST_UNPACKED_BYTES = 20_000_000;
const MOST_PARTS = 1000;
const MOST_CELLS = 1_000_000;
/** Excel's own limit. */
const LONGEST_CELL = 32_767;
/** Packed data can grow a thousandfold, so it is unpacked a little at a time. */
const PACKED_BYTES_AT_A_TIME = 4096;

const COPY_THE_LIST = "Copy just the students' rows, and paste them in instead.";

const TOO_MANY_PARTS = `That workbook has more than 1,000 sheets and pictures. ${COPY_THE_LIST}`;
const TOO_MUCH = `That workbook unpacks to more than 20 MB. ${COPY_THE_LIST}`;

/** The XML in each of the archive's files, by name. */
type Parts = Map<string, string>;
type Grid = unknown[][];

export async function sheetOfWorkbook(bytes: Uint8Array): Promise<Result<Sheet, string>> {
  try {
    const unpacked = unpack(bytes);
    if (!unpacked.ok) return unpacked;
    const listed = unpacked.value.get("xl/workbook.xml")?.match(/[<:]sheet\s/g) ?? [];
    if (listed.length > MOST_PARTS) return err(TOO_MANY_PARTS);
    const { parts, lines, cells } = closeUpRows([...unpacked.value.values()]);
    if (cells > MOST_CELLS)
      return err(`That workbook has cells far beyond the end of any class list. ${COPY_THE_LIST}`);

    // Packed afresh, so that the reader gets exactly what was measured.
    const files = [...unpacked.value.keys()].map((name, at) => [name, strToU8(parts[at] ?? "")]);
    const packed = zipSync(Object.fromEntries(files), { level: 0 });
    const sheets = await readWorkbook(packed, { trim: false });
    // Any number of sheets may name one part.
    const grids = [...new Set(sheets.map(({ data }) => data))];
    const problem = problemWithText(grids);
    return problem ? err(problem) : listAmong(grids, lines);
  } catch {
    return err(
      "We can't open that as an Excel workbook: it may be damaged, or locked with a password. Save it again as .xlsx, or copy its rows and paste them in.",
    );
  }
}

/** A text is stored once, however many cells show it, so the size of the parts does not bound this. */
function problemWithText(grids: Grid[]): string | null {
  let characters = 0;
  for (const cells of grids.flat()) {
    for (const { length } of cells.filter((cell) => typeof cell === "string")) {
      if (length > LONGEST_CELL)
        return `That workbook has a cell of more than 32,767 characters. ${COPY_THE_LIST}`;
      characters += length;
    }
  }
  return characters > MOST_UNPACKED_BYTES ? TOO_MUCH : null;
}

/** The first sheet that is laid out as a class list, or else the longest. A cover sheet is neither. */
function listAmong(grids: Grid[], lines: number[]): Result<Sheet, string> {
  const sheetOf = (grid: Grid): Result<Sheet, string> =>
    makeSheet(
      grid.map((cells) => cells.map(textOf)),
      "\t",
      lines,
    );
  for (const grid of grids) {
    const sheet = sheetOf(grid);
    if (!sheet.ok || guessLayout(sheet.value).hasColumns) return sheet;
  }
  const [longest = []] = grids.toSorted((a, b) => b.length - a.length);
  return sheetOf(longest);
}

/** It counts what comes out, since the sizes that a file states may be false. */
function unpack(bytes: Uint8Array): Result<Parts, string> {
  const pieces = new Map<string, Uint8Array[]>();
  let files = 0;
  let unpacked = 0;
  const archive = new Unzip((file) => {
    files++;
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const ofFile: Uint8Array[] = [];
    pieces.set(file.name, ofFile);
    file.ondata = (error, piece) => {
      if (error) throw error;
      unpacked += piece.length;
      ofFile.push(piece);
    };
    file.start();
  });
  archive.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += PACKED_BYTES_AT_A_TIME) {
    const end = start + PACKED_BYTES_AT_A_TIME;
    archive.push(bytes.subarray(start, end), end >= bytes.length);
    if (unpacked > MOST_UNPACKED_BYTES) return err(TOO_MUCH);
    if (files > MOST_PARTS) return err(TOO_MANY_PARTS);
  }
  return ok(new Map([...pieces].map(([name, ofFile]) => [name, strFromU8(Buffer.concat(ofFile))])));
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}
