import Papa from "papaparse";
import { err, type Result } from "@/engine/result";
import { fieldHeadedBy } from "./headings";
import { MOST_BYTES, TOO_LARGE } from "./inputs";
import { makeSheet, MOST_ROWS_ABOVE, type Sheet } from "./sheet";

/** Those that a name may hold come last. */
const DELIMITERS = ["\t", ";", "|", ","];
const EXCELS_DELIMITER_LINE = /^"?sep=.*/i;

export function sheetOfText(typed: string): Result<Sheet, string> {
  if (Buffer.byteLength(typed) > MOST_BYTES) return err(TOO_LARGE);
  const text = typed.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(EXCELS_DELIMITER_LINE, "");
  const delimiter = delimiterOf(text);

  // A quotation mark opens a cell only if nothing stands before it, and people type a space there.
  const spacedQuote = new RegExp(`(^|[${delimiter}]) +"`, "gm");
  const { data, errors } = Papa.parse<string[]>(text.replace(spacedQuote, '$1"'), { delimiter });
  const [misquoted] = errors;
  if (misquoted) {
    const line = (misquoted.row ?? 0) + 1;
    return err(`Line ${line} opens a quotation mark and doesn't close it where the cell ends.`);
  }
  return makeSheet(data, delimiter);
}

/** The mark that parts a row of headings, or else the one that most lines have. */
function delimiterOf(text: string): string {
  const lines = text.trim().split(/\n+/, MOST_ROWS_ABOVE);
  const partsHeadings = (mark: string): boolean =>
    lines.some((line) => line.split(mark, 50).filter(fieldHeadedBy).length > 1);
  const partsMostLines = (mark: string): boolean =>
    2 * lines.filter((line) => line.includes(mark)).length >= lines.length;

  return (
    DELIMITERS.find(partsHeadings) ??
    (text.includes("\t") ? "\t" : DELIMITERS.find(partsMostLines)) ??
    ","
  );
}
