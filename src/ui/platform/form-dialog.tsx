"use client";

import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { Dialog } from "@/ui/kit/dialog";
import { Form, type FieldReader } from "@/ui/kit/forms/form";
import { useFormAction } from "./use-action";

type ShortForm<Outcome> = {
  title: string;
  submitLabel: string;
  perform: (field: FieldReader) => Promise<Outcome>;
  /** What there is to say about the outcome, if anything. The dialog stays open to say it. */
  afterwards?: (outcome: Outcome) => ReactNode;
  onDone?: () => void;
  children: ReactNode;
};

/** A short form in a dialog, which closes once it has been acted on. */
export function FormDialog<Outcome>({
  title,
  submitLabel,
  perform,
  afterwards,
  onDone,
  onClose,
  children,
}: ShortForm<Outcome> & { onClose: () => void }): ReactNode {
  const [lastWords, setLastWords] = useState<ReactNode>(null);
  const action = useFormAction(perform, (outcome) => {
    const words = afterwards?.(outcome);
    if (words) setLastWords(words);
    else onClose();
    onDone?.();
  });
  return (
    <Dialog title={title} onClose={onClose}>
      {lastWords ? (
        <>
          {lastWords}
          <Button autoFocus onClick={onClose}>
            Done
          </Button>
        </>
      ) : (
        <Form submitLabel={submitLabel} {...action}>
          {children}
        </Form>
      )}
    </Dialog>
  );
}

type Opener = Pick<ComponentProps<typeof Button>, "variant" | "size" | "hidden"> & {
  opener: ReactNode;
};

/** A button that opens a `FormDialog`. */
export function FormButton<Outcome>({
  opener,
  variant = "secondary",
  size,
  hidden,
  ...form
}: ShortForm<Outcome> & Opener): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} size={size} hidden={hidden} onClick={() => setOpen(true)}>
        {opener}
      </Button>
      {isOpen && <FormDialog {...form} onClose={() => setOpen(false)} />}
    </>
  );
}
