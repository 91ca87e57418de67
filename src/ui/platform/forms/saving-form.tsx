"use client";

import { useState, type ReactNode } from "react";
import type * as z from "zod";
import { Notice } from "@/ui/kit/notice";
import { Form, type FormProps } from "./form";

type SavingFormProps<Schema extends z.ZodObject> = Omit<FormProps<Schema, unknown>, "onDone"> & {
  /** Null to say nothing. */
  savedWords?: string | null;
};

/** A form that stays on the page. It says that it is saved only for as long as that is true. */
export function SavingForm<Schema extends z.ZodObject>({
  savedWords = "Saved.",
  children,
  ...form
}: SavingFormProps<Schema>): ReactNode {
  const [isSaved, setSaved] = useState(false);
  return (
    <div onChange={() => setSaved(false)} onSubmit={() => setSaved(false)}>
      <Form {...form} onDone={() => setSaved(true)}>
        {(fields) => (
          <>
            {children(fields)}
            {isSaved && savedWords && <Notice tone="success">{savedWords}</Notice>}
          </>
        )}
      </Form>
    </div>
  );
}
