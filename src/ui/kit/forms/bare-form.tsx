"use client";

import { parseSubmission, report, useForm, type SubmissionResult } from "@conform-to/react/future";
import { useMemo, useState, type ReactNode, type SyntheticEvent } from "react";
import type * as z from "zod";
import { Button } from "../button";
import { ProblemNotice } from "../notice";
import { useHydrated } from "../use-hydrated";
import type { Field } from "./field-error";
import { placeIssues, readForm, requirementsOf, type Issue } from "./read-form";

/** One for each key of the schema, to hand to a control as its `field`. */
export type Fields<Schema extends z.ZodObject> = Record<keyof Schema["shape"], Field>;

export type BareFormProps<Schema extends z.ZodObject> = {
  schema: Schema;
  submitLabel: string;
  /** Called once the values pass the schema. `refuse` shows what is found wrong later. */
  onSubmit: (values: z.output<Schema>, refuse: (issues: Issue[]) => void) => void;
  busy?: boolean;
  children: (fields: Fields<Schema>) => ReactNode;
};

/** Checks its fields against a schema, and shows each error by its field. It calls no server. */
export function BareForm<Schema extends z.ZodObject>({
  schema,
  submitLabel,
  onSubmit,
  busy,
  children,
}: BareFormProps<Schema>): ReactNode {
  const hydrated = useHydrated();
  const [refusal, setRefusal] = useState<SubmissionResult<string[]>>();
  const constraint = useMemo(() => requirementsOf(schema), [schema]);

  const { form, fields, intent } = useForm<Record<string, unknown>, string[], z.output<Schema>>({
    constraint,
    lastResult: refusal,
    onValidate({ payload, formElement }) {
      const read = readForm(schema, { ...untickedIn(formElement), ...payload });
      if (read.success) return { error: null, value: read.data };
      return { error: placeIssues(read.error.issues, namesIn(formElement)) };
    },
    onSubmit(event, { value, formData, update }) {
      event.preventDefault();
      update({ error: null });
      const names = namesIn(event.currentTarget);
      // Not by `update`, which drops a refusal if a second press came before it.
      onSubmit(value, (issues) =>
        setRefusal(report(parseSubmission(formData), { error: placeIssues(issues, names) })),
      );
    },
  });

  /** An error goes as soon as it is mended, but typing never brings a new field one. */
  function recheck({ target }: SyntheticEvent): void {
    const control = target as HTMLInputElement;
    if (control.hasAttribute("aria-invalid")) intent.validate(control.name);
  }

  return (
    <form {...form.props} onInput={recheck} className="grid gap-5">
      {children(fields as Fields<Schema>)}
      <ProblemNotice problem={form.errors?.join(" ")} />
      {/* Until scripts arrive, a press would reload the page with a password in its address. */}
      <Button type="submit" size="large" busy={busy} disabled={!hydrated}>
        {submitLabel}
      </Button>
    </form>
  );
}

function namesIn(form: HTMLFormElement): string[] {
  return Array.from(form.querySelectorAll<HTMLInputElement>("[name]"), ({ name }) => name);
}

/** A browser sends nothing for a lone box that is not ticked, and a default would then tick it. */
function untickedIn(form: HTMLFormElement): Record<string, false> {
  const boxes = [...form.querySelectorAll<HTMLInputElement>("[type=checkbox][name]")];
  return Object.fromEntries(
    boxes.filter(({ value }) => value === "on").map(({ name }) => [name, false]),
  );
}
