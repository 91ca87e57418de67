import { z } from "zod";
import { err, ok, type Result } from "@/engine/result";
import type { StudentDetails } from "@/server/people/accounts/newcomers";
import { fieldHeadedBy, type RosterField } from "./headings";
import { guessLayout, isBlank, isNameField, type Layout } from "./layout";
import { readLooseRow } from "./loose-rows";
import { firstNameFirst, withoutListMark } from "./names";
import { MOST_STUDENTS, TOO_MANY_ROWS, type SheetRow, type Sheet } from "./sheet";
import { sheetOfText } from "./text-sheet";

const LONGEST_NAME = 80;
const LONGEST_PHONE = 40;
const MOST_PROBLEMS_SHOWN = 10;
const RULE = /^(```\w*|[-–—=_*:]+)$/;
const TOTAL = /^(grand )?totals?\b|^\d+ (students|people|rows|records)\b|^#\s/i;

type People = Result<StudentDetails[], string>;

/** Reads names as people paste them: typed one to a line, or copied from a sheet or an e-mail. */
export function parseRoster(text: string): People {
  const sheet = sheetOfText(text);
  return sheet.ok ? peopleIn(sheet.value) : sheet;
}

/** Everyone in the sheet, or else what is wrong with it, line by line. */
export function peopleIn(sheet: Sheet, corrected?: Layout): People {
  const { firstLine, fields, hasColumns } = corrected
    ? { ...corrected, hasColumns: true }
    : guessLayout(sheet);
  const unclear = hasColumns && problemWithColumns(fields);
  if (unclear) return err(unclear);
  const word = !corrected && hasColumns && loneWordAbove(sheet, firstLine, fields);
  if (word) {
    return err(
      `Line ${firstLine} has only “${word}”, which could be a title or a student. Leave it out, or add a last name.`,
    );
  }

  const people: StudentDetails[] = [];
  const problems: string[] = [];
  for (const { line, cells } of sheet.rows.filter((row) => isStudentRow(row, firstLine))) {
    // A column of formulas or ticks often runs on below the last student.
    if (hasColumns && !cells.some((cell, at) => cell && (fields[at] ?? "skip") !== "skip"))
      continue;
    const read = hasColumns
      ? ok([readColumns(fields, cells)])
      : readLooseRow(cells, sheet.delimiter);
    const problem = read.ok ? read.value.map(problemWith).find(Boolean) : read.error;
    if (problem) problems.push(`Line ${line} ${problem}`);
    else if (read.ok) people.push(...read.value);
    if (problems.length === MOST_PROBLEMS_SHOWN) break;
    if (people.length > MOST_STUDENTS) return err(TOO_MANY_ROWS);
  }
  if (problems.length > 0) return err(problems.join("\n"));
  return people.length > 0
    ? ok(people)
    : err("We found no names. Put each student on a line of her own.");
}

/** Not a title, a ruled line, a total, or the headings again at the top of a new page. */
function isStudentRow({ line, cells }: SheetRow, firstLine: number): boolean {
  const filled = cells.filter(Boolean);
  const headings = filled.filter(fieldHeadedBy).length;
  const isHeadings = headings > 1 || headings === filled.length;
  const isRule = filled.every((cell) => RULE.test(cell));
  return line >= firstLine && !isHeadings && !isRule && !TOTAL.test(filled[0] ?? "");
}

/** One word alone, on the top line of a sheet where everyone else has two names. */
function loneWordAbove(
  { rows }: Sheet,
  firstLine: number,
  fields: RosterField[],
): string | undefined {
  const [top, ...others] = rows;
  const words = top?.cells.filter(Boolean).join(" ") ?? "";
  if (top?.line !== firstLine || !/^[a-z]{1,40}$/i.test(words)) return undefined;
  const allHaveTwo = others.every(({ cells }) => readColumns(fields, cells).name.includes(" "));
  return allHaveTwo ? words : undefined;
}

function problemWithColumns(fields: RosterField[]): string | null {
  const names = fields.filter(isNameField);
  if (names.length === 0) return "We can't tell which column holds the names. Head it “Name”.";
  const isDoubled = new Set(names).size < names.length;
  if (isDoubled || (names.includes("name") && names.length > 1)) {
    return "More than one column could be the name. Keep one whole name, or a first and a last name.";
  }
  return null;
}

/** Where two columns hold one field, such as a home and a cell phone, the first filled in counts. */
function readColumns(fields: RosterField[], cells: string[]): StudentDetails {
  const valuesOf = (field: RosterField): string[] => cells.filter((_, at) => fields[at] === field);
  const contact = (field: RosterField): string | null =>
    valuesOf(field).find((cell) => !isBlank(cell)) ?? null;
  const namesIn = (field: RosterField): string[] => valuesOf(field).map(withoutListMark);
  const names = [...namesIn("name").map(firstNameFirst), ...namesIn("first"), ...namesIn("last")];
  const address = contact("email")?.replace(/^mailto:|^[^<]*<|>$/gi, "");
  return {
    name: names.join(" ").trim(),
    email: address?.toLowerCase() ?? null,
    phone: contact("phone"),
  };
}

function problemWith({ name, email, phone }: StudentDetails): string | null {
  if (!/\p{L}/u.test(name)) return "has no name.";
  if (name.length > LONGEST_NAME) return `has a name of more than ${LONGEST_NAME} characters.`;
  if (name.includes("\uFFFD")) return `has a letter that was lost in saving: “${name}”. Retype it.`;
  if (/\S@\S/.test(name)) return `has “${name}” where the name should be.`;
  if (email && !z.email().max(254).safeParse(email).success) {
    return `has “${email.slice(0, LONGEST_NAME)}”, which isn't a whole e-mail address.`;
  }
  return phone && problemWithPhone(phone);
}

function problemWithPhone(phone: string): string | null {
  if (phone.length > LONGEST_PHONE) return "has a phone number that is too long.";
  if (/^[\d.,]+e\+\d+$/i.test(phone))
    return `has “${phone}”, a phone number that the spreadsheet has rounded. Format its column as text.`;
  return /\d/.test(phone) && !phone.includes("@")
    ? null
    : `has “${phone}”, which isn't a phone number.`;
}
