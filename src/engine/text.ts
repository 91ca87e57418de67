/** Someone's words on one line, as typed but for stray spaces and what a database cannot hold. */
export function tidyLine(text: string): string {
  // Single spaces are not matched, because replacing every one of them took most of the time.
  return text
    .toWellFormed()
    .normalize()
    .replace(/[\p{Cc}\u200b]/gu, " ")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** The same for several lines, with at most one blank line between paragraphs. */
export function tidyParagraphs(text: string): string {
  const lines = text.split(/\r\n?|\n/).map(tidyLine);
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** Punctuation, and the accents that typists leave off. In other scripts a mark can be a vowel. */
const NOT_SPELLING = /[^\p{L}\p{M}\p{N}]|[\u0300-\u036f]/gu;

/** The same for every way of typing one name. */
export function nameKeyOf(name: string): string {
  return name.normalize("NFD").toLowerCase().replace(NOT_SPELLING, "");
}
