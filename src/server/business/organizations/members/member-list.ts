import { err, ok, type Result } from "@/engine/result";
import type { StudentDetails } from "@/server/people/accounts/newcomers";
import { guessLayout } from "@/server/people/roster/layout";
import { peopleIn } from "@/server/people/roster/parse-roster";
import type { Sheet } from "@/server/people/roster/sheet";
import { sheetOfText } from "@/server/people/roster/text-sheet";
import { LONGEST_MEMBER_ID } from "./inputs";

declare module "@/server/platform/worker/worker" {
  interface Tasks {
    readMemberList: typeof readMemberList;
  }
}

const MOST_AT_ONCE = 500;
const ID_HEADING = /^((member(ship)?|participant|client|patron|card) ?(id|no\.?|number|#)|id)$/i;

export type ListedMember = StudentDetails & { memberId: string | null };

/** A pasted roster, read in the worker as a class's is, with the organization's own ids if a column holds them. */
export function readMemberList(text: string): Result<ListedMember[], string> {
  const sheet = sheetOfText(text);
  if (!sheet.ok) return sheet;
  const people = peopleIn(sheet.value);
  if (!people.ok) return people;
  if (people.value.length > MOST_AT_ONCE) {
    return err(`Please paste up to ${MOST_AT_ONCE} people at a time.`);
  }
  return withIds(sheet.value) ?? ok(people.value.map((person) => ({ ...person, memberId: null })));
}

/** Null if no column is headed as one of ids. */
function withIds(sheet: Sheet): Result<ListedMember[], string> | null {
  const layout = guessLayout(sheet);
  const column = sheet.rows
    .filter(({ line }) => line < layout.firstLine)
    .map(({ cells }) => cells.findIndex((cell) => ID_HEADING.test(cell)))
    .findLast((at) => at >= 0);
  if (column === undefined || !layout.hasColumns) return null;

  const members: ListedMember[] = [];
  for (const row of sheet.rows) {
    // The whole sheet has been read without a problem, so a row that gives nobody is a title or a total.
    const read = peopleIn({ ...sheet, rows: [row] }, layout);
    if (!read.ok) continue;
    const memberId = row.cells[column] || null;
    if (memberId && memberId.length > LONGEST_MEMBER_ID) {
      return err(`Line ${row.line} has a member id of more than ${LONGEST_MEMBER_ID} characters.`);
    }
    members.push(...read.value.map((person) => ({ ...person, memberId })));
  }
  return ok(members);
}
