import { z } from "zod";
import { tidyLine, tidyParagraphs } from "../text";

type Words = z.ZodType<string, string>;

/** One tidied line of someone's own words, which may be empty. */
export function optionalLine(what: string, longest: number): Words {
  return z.string().transform(tidyLine).pipe(noLongerThan(what, longest));
}

/** The same for several lines. */
export function paragraphs(what: string, longest: number): Words {
  return z.string().transform(tidyParagraphs).pipe(noLongerThan(what, longest));
}

function noLongerThan(what: string, longest: number): Words {
  const message = `Please keep ${what} to ${longest.toLocaleString("en-US")} characters.`;
  return z.string().max(longest, message);
}
