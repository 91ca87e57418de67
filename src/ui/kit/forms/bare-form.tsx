"use client";

import type { ReactNode } from "react";
import type * as z from "zod";
import { Button } from "../button";
import { ProblemNotice } from "../notice";
import { useHydrated } from "../use-hydrated";
import { useSchemaForm, type Fields, type OnSubmit } from "./use-schema-form";

export type BareFormProps<Schema extends z.ZodObject> = {
  schema: Schema;
  submitLabel: string;
  onSubmit: OnSubmit<Schema>;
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
  const { formProps, fields, problem } = useSchemaForm(schema, onSubmit);
  return (
    <form {...formProps} className="grid gap-5">
      {children(fields)}
      <ProblemNotice problem={problem} />
      {/* Until scripts arrive, a press would reload the page with a password in its address. */}
      <Button type="submit" size="large" busy={busy} disabled={!hydrated}>
        {submitLabel}
      </Button>
    </form>
  );
}
