const SUFFIX = /^(jr|sr|ii|iii|iv|md|m\.d|phd|ph\.d|esq)\.?$/i;
/** A number that runs on past its dot is a phone number, such as 212.555.0101. */
const LIST_MARK = /^(\d{1,3}([.)](?! ?\d)|$)|[-–•*])\s*/;

export function withoutListMark(cell: string): string {
  return cell.replace(LIST_MARK, "");
}

/** "Stein, Barbara" is Barbara Stein, but "Martin Stein, Jr." stays as it is. */
export function firstNameFirst(name: string): string {
  const [last, first, ...more] = name.split(",").map((part) => part.trim());
  if (!first || more.length > 0 || SUFFIX.test(first)) return name;
  return `${first} ${last}`;
}

export function isSuffix(word: string): boolean {
  return SUFFIX.test(word);
}
