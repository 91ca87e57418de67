"use client";

import { useState, type ComponentProps, type ReactNode } from "react";
import type * as z from "zod";
import { Button } from "@/ui/kit/button";
import { Dialog } from "@/ui/kit/dialog";
import { Form, type FormProps } from "./form";

type ShortForm<Schema extends z.ZodObject, Outcome> = FormProps<Schema, Outcome> & {
  title: string;
  /** What there is to say about the outcome, if anything. The dialog stays open to say it. */
  afterwards?: (outcome: Outcome) => ReactNode;
};

/** A short form in a dialog, which closes once it has been acted on. */
export function FormDialog<Schema extends z.ZodObject, Outcome>({
  title,
  afterwards,
  onDone,
  onClose,
  ...form
}: ShortForm<Schema, Outcome> & { onClose: () => void }): ReactNode {
  const [lastWords, setLastWords] = useState<ReactNode>(null);

  function finish(outcome: Outcome): void {
    const words = afterwards?.(outcome);
    if (words) setLastWords(words);
    else onClose();
    onDone?.(outcome);
  }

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
        <Form {...form} onDone={finish} />
      )}
    </Dialog>
  );
}

type Opener = Pick<ComponentProps<typeof Button>, "variant" | "size" | "hidden"> & {
  opener: ReactNode;
};

/** A button that opens a `FormDialog`. */
export function FormButton<Schema extends z.ZodObject, Outcome>({
  opener,
  variant = "secondary",
  size,
  hidden,
  ...form
}: ShortForm<Schema, Outcome> & Opener): ReactNode {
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
