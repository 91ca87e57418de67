import { configureCoercion } from "@conform-to/zod/v4/future";
import type * as z from "zod";

/** Something wrong, and the way to the input that it is about. An empty path is about no input. */
export type Issue = { path: readonly PropertyKey[]; message: string };

type FormErrors = { formErrors: string[] | null; fieldErrors: Record<string, string[]> };

const { coerceFormValue } = configureCoercion({
  // Left as it is, an empty box gets the schema's own words.
  stripEmptyString: (text) => text,
  type: { boolean: (text) => text === "on" },
});

const BLANKS = ["", null, undefined];

/** The ways of saying "nothing" that this input takes. An empty box stands for the first. */
function blanksOf(input: z.ZodType): unknown[] {
  return BLANKS.filter((blank) => input.safeParse(blank).success);
}

/** Which of the schema's fields may not be left empty. */
export function requirementsOf(schema: z.ZodObject): Record<string, { required: boolean }> {
  return Object.fromEntries(
    Object.entries(schema.shape).map(([name, input]) => [
      name,
      { required: blanksOf(input).length === 0 },
    ]),
  );
}

/** Turns the text of a form's fields into the schema's values, and checks them. */
export function readForm<Schema extends z.ZodObject>(
  schema: Schema,
  typed: Record<string, unknown>,
): z.ZodSafeParseResult<z.output<Schema>> {
  const values = { ...typed };
  for (const [name, input] of Object.entries(schema.shape)) {
    const text = typed[name];
    if (typeof text !== "string" || text.trim() !== "") continue;
    const blanks = blanksOf(input);
    if (blanks.length > 0) values[name] = blanks[0];
  }
  return coerceFormValue(schema).safeParse(values, { error: plainWords });
}

/** For a rule that has no words of its own. */
function plainWords(issue: z.core.$ZodRawIssue): string {
  const { code, input } = issue;
  if (code === "invalid_value") return "Please choose one.";
  if (code === "invalid_type" && issue.expected === "int") return "Please type a whole number.";
  if (code === "invalid_type" && issue.expected === "number") return "Please type a number.";
  if (input === undefined || input === "") return "Please fill this in.";
  if (code === "too_small") return limitWords(issue.origin, "at least", issue.minimum);
  if (code === "too_big") return limitWords(issue.origin, "no more than", issue.maximum);
  return "That doesn’t look right. Please check it.";
}

function limitWords(kind: string, bound: string, limit: number | bigint): string {
  const amount = `${bound} ${limit.toLocaleString("en-US")}`;
  if (kind === "string") return `Please type ${amount} characters.`;
  return kind === "array" ? `Please choose ${amount}.` : `Please make this ${amount}.`;
}

/**
 * Gives each issue to the innermost part of its path that names a field on the screen, since a
 * procedure may nest what a form keeps flat. The rest are about the whole form.
 */
export function placeIssues(issues: readonly Issue[], names: readonly string[]): FormErrors {
  const fieldErrors: Record<string, string[]> = {};
  const unplaced = new Set<string>();
  for (const { path, message } of issues) {
    const name = path.map(String).findLast((part) => names.includes(part));
    if (name) fieldErrors[name] ??= [message];
    else unplaced.add(message);
  }
  return { fieldErrors, formErrors: unplaced.size > 0 ? [...unplaced] : null };
}
