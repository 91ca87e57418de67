export const FIELDS = ["name", "first", "last", "email", "phone", "skip"] as const;

/** What a column holds. */
export type RosterField = (typeof FIELDS)[number];

const WHOSE = "(?:(?:student|member|participant|player|attendee|registrant)s?|your)";

const HEADINGS: [RosterField, RegExp][] = [
  ["name", `(?:full)?names?(?:lastfirst|firstlast)?|firstandlastname|lastnamefirstname`] as const,
  ["first", "first(?:name)?|givenname|forename|fname"] as const,
  ["last", "last(?:name)?|surname|familyname|lname"] as const,
  ["email", "(?:primary|contact|home)?e?mail(?:address)?(?:es|s|1)?"] as const,
  [
    "phone",
    "(?:primary|contact|home|day)?(?:(?:cell|mobile|tele)?phone|cell|mobile|tel)(?:number|no|1)?",
  ] as const,
].map(([field, words]) => [field, new RegExp(`^${WHOSE}?(?:${words})(?:optional|required)?$`)]);

const JUST_WHOSE = new RegExp(`^${WHOSE}$`);

/** The field that a cell would be the heading of, if any. */
export function fieldHeadedBy(cell: string): RosterField | undefined {
  const word = cell.toLowerCase().replace(/[^\p{L}\p{N}@]/gu, "");
  if (JUST_WHOSE.test(word)) return "name";
  return HEADINGS.find(([, pattern]) => pattern.test(word))?.[0];
}

export function isHeadingRow(cells: string[]): boolean {
  const fields = cells.map(fieldHeadedBy);
  // "Member" heads a column of names, but may also stand beside a student's own.
  if (cells.some((cell) => cell.includes("@") || /\d{3}\D?\d{4}/.test(cell))) return false;
  return fields.some(Boolean);
}
