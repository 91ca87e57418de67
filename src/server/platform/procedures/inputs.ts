import * as z from "zod";
import { LONGEST_QUERY } from "@/engine/teaching/library/shelf";
import { tidyLine, tidyParagraphs } from "@/engine/text";

type Words = z.ZodType<string, string>;

export const id = z
  .string()
  .min(1, { error: "Please choose one.", abort: true })
  .regex(/^[\w-]{1,64}$/, "That isn't one of our ids.");

/** One tidied line of someone's own words. */
export function line(what: string, longest: number): Words {
  return z
    .string()
    .transform(tidyLine)
    .pipe(noLongerThan(what, longest).min(1, `Please type ${what}.`));
}

/** The same, but it may be empty. */
export function optionalLine(what: string, longest: number): Words {
  return z.string().transform(tidyLine).pipe(noLongerThan(what, longest));
}

/** The same for several lines. */
export function paragraphs(what: string, longest: number): Words {
  return z.string().transform(tidyParagraphs).pipe(noLongerThan(what, longest));
}

function noLongerThan(what: string, longest: number): z.ZodString {
  const message = `Please keep ${what} to ${longest.toLocaleString("en-US")} characters.`;
  return z.string().max(longest, message);
}

export const personName = line("your name", 80);

export const typedCode = line("your code", 40);

/** A secret of ours, from a link or an earlier answer. */
export const token = z.string().max(200);

// `z.iso` would keep the bundler from trimming Zod, on every page that has any of it.
export const instant = z.string().datetime().max(40);

/** The word that is typed before something that can't be undone. */
export function confirmedBy(word: string): z.ZodString {
  return z
    .string()
    .max(40)
    .regex(
      new RegExp(`^\\s*${word}\\.?\\s*$`, "i"),
      `Please type the word ${word}, so we know that you mean it.`,
    );
}

export const password = z.string().max(200, "Please keep your password to 200 characters.");

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .min(1, "Please type an e-mail address.")
  .pipe(z.email("That doesn't look like an e-mail address.").max(254, "That address is too long."));

export const date = z
  .string()
  .date({ error: "Please choose a date.", abort: true })
  .regex(/^20/, "Please check the year.");

export const timeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, "That isn't a time zone that we know.");

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en-US", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const searchQuery = z
  .string()
  .trim()
  .max(LONGEST_QUERY, `Please keep your search to ${LONGEST_QUERY} characters.`);

export const pageNumber = z.int().min(1).max(100_000).default(1);

/** For a procedure that takes nothing else. */
export const onePage = z.object({ page: pageNumber }).prefault({});
