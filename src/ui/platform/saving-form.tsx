"use client";

import { useState, type ReactNode } from "react";
import { Form, type FieldReader } from "@/ui/kit/forms/form";
import { Notice } from "@/ui/kit/notice";
import { useFormAction } from "./use-action";

type SavingFormProps = {
  submitLabel: string;
  perform: (field: FieldReader) => Promise<unknown>;
  /** Null to say nothing. */
  savedWords?: string | null;
  children: ReactNode;
};

/** A form that stays on the page. It says that it is saved only for as long as that is true. */
export function SavingForm({
  submitLabel,
  perform,
  savedWords = "Saved.",
  children,
}: SavingFormProps): ReactNode {
  const [isSaved, setSaved] = useState(false);
  const save = useFormAction(perform, () => setSaved(true));
  return (
    <div onChange={() => setSaved(false)} onSubmit={() => setSaved(false)}>
      <Form submitLabel={submitLabel} {...save}>
        {children}
        {isSaved && savedWords && <Notice tone="success">{savedWords}</Notice>}
      </Form>
    </div>
  );
}
