import type { StudentDetails } from "@/server/accounts/newcomers";
import { guessLayout } from "@/server/classes/roster/layout";
import { peopleIn } from "@/server/classes/roster/parse-roster";
import type { Sheet } from "@/server/classes/roster/sheet";
import { sheetOfText } from "@/server/classes/roster/text-sheet";
import { accepted } from "@/server/input/accepted";
import { AppError } from "@/server/platform/errors";

export const LONGEST_MEMBER_ID = 40;
const MOST_AT_ONCE = 500;
const ID_HEADING = /^((member(ship)?|participant|client|patron|card) ?(id|no\.?|number|#)|id)$/i;

export type ListedMember = StudentDetails & { memberId: string | null };

/** A pasted roster, read as a class's is, with the organization's own ids if a column holds them. */
export function readMemberList(text: string): ListedMember[] {
  const sheet = accepted(sheetOfText(text));
  const people = accepted(peopleIn(sheet));
  if (people.length > MOST_AT_ONCE) {
    throw new AppError("invalid", `Please paste up to ${MOST_AT_ONCE} people at a time.`);
  }
  return withIds(sheet) ?? people.map((person) => ({ ...person, memberId: null }));
}

/** Null if no column is headed as one of ids. */
function withIds(sheet: Sheet): ListedMember[] | null {
  const layout = guessLayout(sheet);
  const column = sheet.rows
    .filter(({ line }) => line < layout.firstLine)
    .map(({ cells }) => cells.findIndex((cell) => ID_HEADING.test(cell)))
    .findLast((at) => at >= 0);
  if (column === undefined || !layout.hasColumns) return null;

  return sheet.rows.flatMap((row) => {
    // The whole sheet has been read without a problem, so a row that gives nobody is a title or a total.
    const read = peopleIn({ ...sheet, rows: [row] }, layout);
    if (!read.ok) return [];
    const memberId = row.cells[column] || null;
    if (memberId && memberId.length > LONGEST_MEMBER_ID) {
      throw new AppError(
        "invalid",
        `Line ${row.line} has a member id of more than ${LONGEST_MEMBER_ID} characters.`,
      );
    }
    return read.value.map((person) => ({ ...person, memberId }));
  });
}
