"use client";

import type { ReactNode } from "react";
import type * as z from "zod";
import { BareForm, type BareFormProps } from "@/ui/kit/forms/bare-form";
import { useAction } from "../use-action";

export type FormProps<Schema extends z.ZodObject, Outcome> = Pick<
  BareFormProps<Schema>,
  "schema" | "submitLabel" | "children"
> & {
  perform: (values: z.output<Schema>) => Promise<Outcome>;
  onDone?: (outcome: Outcome) => void;
};

/** A form that acts on the server. A refusal that names an input is shown by its field. */
export function Form<Schema extends z.ZodObject, Outcome>({
  perform,
  onDone,
  ...form
}: FormProps<Schema, Outcome>): ReactNode {
  const { run, busy } = useAction(perform, onDone);
  return <BareForm {...form} busy={busy} onSubmit={run} />;
}
