import { fieldHeadedBy, isHeadingRow, type RosterField } from "./headings";
import { MOST_ROWS_ABOVE, type SheetRow, type Sheet } from "./sheet";

/** Where the students begin, and what each column holds. The teacher can correct both. */
export type Layout = { firstLine: number; fields: RosterField[] };

/** A list that was typed has no columns to trust, and is read line by line. */
export type Guess = Layout & { hasColumns: boolean };

const NAME_FIELDS: RosterField[] = ["name", "first", "last"];
const TITLE =
  /^#|^```|\b(mah?[ -]?jongg?|class|roster|(student|name|sign-?up) list|beginners|report|export(ed)?|generated|printed|(19|20)\d\d)\b/i;
const DATE = /^\d{4}-\d\d-\d\d|^\d\d?[-.]\d\d?[-.]\d{4}/;

export function guessLayout({ rows, delimiter }: Sheet): Guess {
  const headings = headingsIn(rows);
  if (headings) {
    const below = rows.filter(({ line }) => line > headings.line);
    return {
      firstLine: below[0]?.line ?? headings.line + 1,
      fields: fieldsUnder(headings, below, delimiter),
      // Under a single heading, a comma is part of the cell.
      hasColumns: headings.cells.length > 1,
    };
  }

  const students = rows.slice(Math.max(0, rows.findIndex(isNoTitle)));
  const fields = withNames(fieldsByLook(students), students, delimiter);
  const isEven = students.every(({ cells }) => cells.length === students[0]?.cells.length);
  const hasContacts = fields.includes("email") || fields.includes("phone");
  return {
    firstLine: students[0]?.line ?? 1,
    fields,
    hasColumns: students.length > 2 && isEven && hasContacts && fields.some(isNameField),
  };
}

export function isNameField(field: RosterField): boolean {
  return NAME_FIELDS.includes(field);
}

/** Of the top rows, the one with the most headings. A title may hold one too, such as "Students". */
function headingsIn(rows: SheetRow[]): SheetRow | undefined {
  const top = rows.slice(0, MOST_ROWS_ABOVE);
  const firstWithAddress = top.findIndex(({ cells }) => cells.slice(1).some(isEmail));
  const count = ({ cells }: SheetRow): number => cells.filter(fieldHeadedBy).length;
  return top
    .filter((row, index) => {
      if (!isHeadingRow(row.cells)) return false;
      if (count(row) > 1) return true;
      // A lone heading is believed only if it is not also a value further down its column.
      const column = row.cells.findIndex(fieldHeadedBy);
      const isValue = rows.some(
        (other) => other !== row && other.cells[column] === row.cells[column],
      );
      const isAboveStudents = firstWithAddress < 0 || index < firstWithAddress;
      return column === 0 ? isAboveStudents : index === 0 && !isValue;
    })
    .toSorted((a, b) => count(b) - count(a))[0];
}

function fieldsUnder(headings: SheetRow, below: SheetRow[], delimiter: string): RosterField[] {
  const byLook = fieldsByLook(below);
  const width = Math.max(headings.cells.length, byLook.length);
  const headed = Array.from({ length: width }, (_, at) => fieldHeadedBy(headings.cells[at] ?? ""));
  const isSplit = headed.includes("first") && headed.includes("last");
  const nameColumns = headed.flatMap((field, at) => (field === "name" ? [at] : []));
  // Beside a column headed "Name", one headed "Member" says yes or no.
  const plainlyNames = nameColumns.filter((at) => /name/i.test(headings.cells[at] ?? ""));

  const fields = headed.map((field, at): RosterField => {
    if (!field) {
      const look = byLook[at] ?? "skip";
      const isSomeoneElses = /emergency|spouse|teacher|\bid\b/i.test(headings.cells[at] ?? "");
      return headed.includes(look) || isSomeoneElses ? "skip" : look;
    }
    if (field !== "name") return field;
    if (isSplit || (plainlyNames.length > 0 && !plainlyNames.includes(at))) return "skip";
    if (headed.includes("last")) return "first";
    return headed.includes("first") ? "last" : "name";
  });
  return fields.some(isNameField) ? fields : withNames(fields, below, delimiter);
}

/** Addresses and phone numbers show what they are. */
function fieldsByLook(rows: SheetRow[]): RosterField[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) => {
    if (mostly(rows, column, isEmail)) return "email";
    return mostly(rows, column, isPhone) ? "phone" : "skip";
  });
}

/** The first column of words is the whole name, unless the name plainly runs on into the next. */
function withNames(fields: RosterField[], rows: SheetRow[], delimiter: string): RosterField[] {
  const holdsWords = (column: number): boolean =>
    fields[column] === "skip" &&
    mostly(rows, column, (cell) => /^[^\d@]*\p{L}[^\d@]*$/u.test(cell));
  const isSpaced = (column: number): boolean => mostly(rows, column, (cell) => cell.includes(" "));
  const worded = fields.map((_, column) => column).filter(holdsWords);
  const whole = worded.find(isSpaced);
  const [start] = worded;
  if (start === undefined) return fields;

  const runsOn = whole !== start && whole !== start + 1 && holdsWords(start + 1);
  if (!runsOn) return fields.with(whole ?? start, "name");
  return delimiter === ","
    ? fields.with(start, "last").with(start + 1, "first")
    : fields.with(start, "first").with(start + 1, "last");
}

function mostly(rows: SheetRow[], column: number, test: (cell: string) => boolean): boolean {
  const filled = rows.map(({ cells }) => cells[column] ?? "").filter((cell) => !isBlank(cell));
  return 2 * filled.filter((cell) => test(cell.slice(0, 300))).length > filled.length;
}

/** Empty, or what people write to say so. */
export function isBlank(cell: string): boolean {
  return /^(#?n\/?a|none|null|unknown|no (e-?mail|phone)|[-–—?]*)$/i.test(cell);
}

function isEmail(cell: string): boolean {
  return /^[^\s@]+@[^\s@]+$/.test(cell);
}

function isPhone(cell: string): boolean {
  return /^[+(]?\d[\d\s().-]{5,}\d$/.test(cell) && !DATE.test(cell);
}

function isNoTitle({ cells }: SheetRow): boolean {
  const words = cells.join(" ");
  return words.includes("@") || /\d{3}\D?\d{4}/.test(words) || !TITLE.test(words);
}
