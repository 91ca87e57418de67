import { parseSubmission, report, useForm, type SubmissionResult } from "@conform-to/react/future";
import { useMemo, useState, type ComponentProps, type SyntheticEvent } from "react";
import type * as z from "zod";
import type { Field } from "./field-error";
import { placeIssues, readForm, requirementsOf, type Issue } from "./read-form";

/** One for each key of the schema, to hand to a control as its `field`. */
export type Fields<Schema extends z.ZodObject> = Record<keyof Schema["shape"], Field>;

/** Called once the values pass the schema. `refuse` shows what is found wrong later. */
export type OnSubmit<Schema extends z.ZodObject> = (
  values: z.output<Schema>,
  refuse: (issues: Issue[]) => void,
) => void;

type SchemaForm<Schema extends z.ZodObject> = {
  formProps: ComponentProps<"form">;
  fields: Fields<Schema>;
  /** What is wrong, and belongs to no field. */
  problem: string | null;
};

/** All of `BareForm` but its layout. */
export function useSchemaForm<Schema extends z.ZodObject>(
  schema: Schema,
  onSubmit: OnSubmit<Schema>,
): SchemaForm<Schema> {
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

  return {
    formProps: { ...form.props, onInput: recheck },
    fields: fields as Fields<Schema>,
    problem: form.errors?.join(" ") ?? null,
  };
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
