import { err, ok, type Result } from "@/engine/result";
import type { StudentDetails } from "@/server/people/accounts/newcomers";
import { firstNameFirst, isSuffix, withoutListMark } from "./names";

const LONGEST_ROW = 1000;
const EMAIL = /[^\s<>(),;]+@[^\s<>(),;]*/g;
const PHONE = /[+(]?\d[\d\s().-]{5,}\d/g;
const LEFTOVERS = /<\s*>|\(\s*\)|^[\s:–-]+|[\s:–-]+$/g;

/** With no headings to go by, addresses and numbers are told from names by how they look. */
export function readLooseRow(cells: string[], delimiter: string): Result<StudentDetails[], string> {
  const row = cells.join("\n");
  if (row.length > LONGEST_ROW) return err("is too long. Put each student on a line of her own.");

  const [email, ...otherEmails] = row.match(EMAIL) ?? [];
  if (otherEmails.length > 0)
    return err("has more than one e-mail address. Put each student on a line of her own.");

  const parts = cells.map((cell) => withoutListMark(cell).replace(EMAIL, ""));
  const [phone] = parts.flatMap((part) => part.match(PHONE) ?? []);
  const words = parts.map((part) => part.replace(PHONE, "").replace(LEFTOVERS, "").trim());
  const contactAt = cells.findIndex((cell) => cell.match(EMAIL) ?? cell.match(PHONE));

  const names = namesIn(withoutRemarks(words, contactAt).filter(Boolean), delimiter);
  if (names.length > 1 && (email || phone)) {
    return err(
      "could be read in more than one way. Put each student on a line of her own, first name first.",
    );
  }
  return ok(
    names.map((name) => ({ name, email: email?.toLowerCase() ?? null, phone: phone ?? null })),
  );
}

/** After a whole name and an address or phone number, one more word is a remark, such as "paid". */
function withoutRemarks(words: string[], contactAt: number): string[] {
  const before = words.slice(0, contactAt + 1);
  if (!before.filter(Boolean).join(" ").includes(" ")) return words;
  return [...before, ...words.slice(contactAt + 1).filter((word) => word.includes(" "))];
}

function namesIn(words: string[], delimiter: string): string[] {
  const [first = "", second] = words;
  if (second === undefined) return [firstNameFirst(first)];
  if (words.length === 2 && isSuffix(second)) return [words.join(", ")];

  // A sheet has one person to a row: a whole name and then notes, or a name in two columns.
  if (delimiter === "\t")
    return [first.includes(" ") ? firstNameFirst(first) : `${first} ${second}`];

  const isList = words.length > 2 || words.every((word) => word.includes(" "));
  if (isList) return words.map(firstNameFirst);
  return [delimiter === "," ? `${second} ${first}` : `${first} ${second}`];
}
