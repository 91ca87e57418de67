import * as z from "zod";
import { COLORS, type Card, type Line } from "../card";
import { CARD_LIMITS } from "../parse-card";
import { isTileSymbol } from "../symbols";

/** Room for the largest card file, as JSON. */
const MOST_CHARACTERS = 3 * CARD_LIMITS.bytes;
const TOO_MANY_LINES = `A card has room for ${CARD_LIMITS.lines} lines.`;

const words = z.string().transform((text) => text.toWellFormed().replaceAll("\0", ""));

const lineSchema = z.object({
  /** The tiles as a card prints them: "FF 1111 2222 3333". */
  typed: words,
  /** One for each group, counted across the line's patterns. */
  colors: z.array(z.enum(COLORS).nullable()),
  slide: z.int().min(1).max(8).nullable(),
  /** What a group such as "NNNN", or a letter such as "Y", may stand for. */
  choices: z.record(
    z.string().regex(/^\w{1,6}$/),
    z.array(z.string().refine(isTileSymbol)).max(20),
  ),
  concealed: z.boolean(),
  value: words,
  note: words,
});

const sectionSchema = z.object({
  name: words,
  lines: z.array(lineSchema).max(CARD_LIMITS.lines, TOO_MANY_LINES),
});

/** A card while it is being typed. Any of it may be unfinished. */
export const draftSchema = z
  .object({
    name: words,
    year: words,
    about: words,
    sections: z.array(sectionSchema).max(CARD_LIMITS.lines, TOO_MANY_LINES),
  })
  .refine(
    ({ sections }) => sections.flatMap(({ lines }) => lines).length <= CARD_LIMITS.lines,
    TOO_MANY_LINES,
  )
  .refine((draft) => JSON.stringify(draft).length <= MOST_CHARACTERS, "This card is too large.");

export type Draft = z.infer<typeof draftSchema>;
export type DraftSection = z.infer<typeof sectionSchema>;
export type DraftLine = z.infer<typeof lineSchema>;

export const BLANK_LINE: DraftLine = {
  typed: "",
  colors: [],
  slide: null,
  choices: {},
  concealed: false,
  value: "25",
  note: "",
};

export function blankDraft(name = ""): Draft {
  return { name, year: "", about: "", sections: [{ name: "", lines: [BLANK_LINE] }] };
}

export function isBlankLine({ typed, note }: DraftLine): boolean {
  return typed.trim() === "" && note.trim() === "";
}

export function hasLines({ sections }: Draft): boolean {
  return sections.some(({ lines }) => !lines.every(isBlankLine));
}

export function draftOf({ name, year, about, sections }: Card): Draft {
  return {
    name: name ?? "",
    year: year ?? "",
    about: about ?? "",
    sections: sections.map(({ name, lines }) => ({ name, lines: lines.map(draftLineOf) })),
  };
}

function draftLineOf({ patterns, options, concealed, value, note }: Line): DraftLine {
  const printed = patterns.map(({ groups }) =>
    groups.flatMap(({ sign, symbols }) => (sign ? [sign, symbols] : symbols)).join(" "),
  );
  const variables = Object.entries(options.variables);
  return {
    typed: printed.join(" or "),
    colors: patterns.flatMap(({ groups }) => groups.map(({ color }) => color)),
    slide: options.slide,
    choices: Object.fromEntries(variables.map(([letter, values]) => [letter, [...values]])),
    concealed,
    value: String(value),
    note: note ?? "",
  };
}

/**
 * Adds the lines of `more` to the sections of the same names, and keeps the details already typed.
 */
export function joinDrafts(draft: Draft, more: Draft): Draft {
  const sections = draft.sections
    .map(({ name, lines }) => ({ name, lines: lines.filter((line) => !isBlankLine(line)) }))
    .filter(({ lines }) => lines.length > 0);
  for (const section of more.sections) {
    const same = sections.find(({ name }) => isSameName(name, section.name));
    if (same) same.lines.push(...section.lines);
    else sections.push(section);
  }
  return {
    name: draft.name || more.name,
    year: draft.year || more.year,
    about: draft.about || more.about,
    sections,
  };
}

export function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
