/*
 * The workbook reader fills in every row and column up to a sheet's farthest cell, so one stray
 * cell could ask for billions. Here the empty rows are closed up, and what is left is measured.
 */

const EMPTY_ROW_OR_CELL = /<(?:[\w.-]+:)?(?:row|c)\s[^<>]*\/>/g;
const ROW_OR_CELL = /<(?:[\w.-]+:)?(?:row|c)\s[^<]*/g;
const ADDRESS = /(\sr\s*=\s*["'])([^"']*)/g;

export type ClosedUp = {
  parts: string[];
  /** The number that each remaining row had. The same in every sheet. */
  lines: number[];
  /** How many cells the reader will make. */
  cells: number;
};

export function closeUpRows(xmlParts: string[]): ClosedUp {
  const filled = xmlParts.map((xml) => xml.replace(EMPTY_ROW_OR_CELL, ""));
  const used = new Set<number>();
  const extents = filled.map((xml) => {
    const extent = { row: 0, column: 1 };
    for (const [tag] of xml.matchAll(ROW_OR_CELL)) {
      for (const [, , address = ""] of tag.matchAll(ADDRESS)) {
        const { row, column } = placeOf(address);
        used.add(row);
        extent.row = Math.max(extent.row, row);
        extent.column = Math.max(extent.column, column);
      }
    }
    return extent;
  });

  const lines = [...used].sort((a, b) => a - b);
  const newRows = new Map(lines.map((line, index) => [line, index + 1]));
  const newRowOf = (row: number): number => newRows.get(row) ?? 0;
  const renumber = (attribute: string): string =>
    attribute.replace(/\d+/, (digits) => String(newRowOf(Number(digits))));
  return {
    parts: filled.map((xml) => xml.replace(ROW_OR_CELL, (tag) => tag.replace(ADDRESS, renumber))),
    lines,
    cells: extents.reduce((sum, { row, column }) => sum + newRowOf(row) * column, 0),
  };
}

function placeOf(address: string): { row: number; column: number } {
  const [, letters = "", digits] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
  if (!digits) throw new Error("A cell has an address that no spreadsheet has.");
  const column = [...letters].reduce((sum, each) => 26 * sum + each.charCodeAt(0) - 64, 0);
  return { row: Number(digits), column };
}
