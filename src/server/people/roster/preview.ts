import type { RosterField } from "./headings";
import { guessLayout, type Layout } from "./layout";
import { MOST_ROWS_ABOVE, type Sheet } from "./sheet";

const SAMPLES = 3;
const LONGEST_SAMPLE = 60;

/** Enough of a sheet for the teacher to see how it was read, and to correct that. */
export type SheetPreview = {
  /** False while the list is read line by line, and `columns` is only an offer. */
  byColumns: boolean;
  firstLine: number;
  topLines: { line: number; text: string }[];
  columns: { field: RosterField; heading: string; samples: string[] }[];
};

export function previewSheet(sheet: Sheet, corrected?: Layout): SheetPreview {
  const guess = guessLayout(sheet);
  const { firstLine, fields } = corrected ?? guess;
  const above = sheet.rows.findLast(({ line }) => line < firstLine);
  const students = sheet.rows.filter(({ line }) => line >= firstLine);
  const width = Math.max(0, ...sheet.rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  return {
    byColumns: corrected !== undefined || guess.hasColumns,
    firstLine,
    topLines: sheet.rows.slice(0, MOST_ROWS_ABOVE + 1).map(({ line, cells }) => ({
      line,
      text: shortened(cells.filter(Boolean).join(", ")),
    })),
    columns: Array.from({ length: width }, (_, column) => ({
      field: fields[column] ?? "skip",
      heading: shortened(above?.cells[column] ?? ""),
      samples: students
        .flatMap(({ cells }) => cells[column] || [])
        .slice(0, SAMPLES)
        .map(shortened),
    })),
  };
}

function shortened(text: string): string {
  return text.length > LONGEST_SAMPLE ? `${text.slice(0, LONGEST_SAMPLE).toWellFormed()}…` : text;
}
