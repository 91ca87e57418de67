"use client";

import { type ReactNode, type SubmitEvent } from "react";
import { Button } from "../button";
import { ProblemNotice } from "../notice";
import { useHydrated } from "../use-hydrated";

/** Gives the text of the input with that name. */
export type FieldReader = (name: string) => string;

export type FormProps = {
  submitLabel: string;
  onSubmit: (field: FieldReader) => void;
  busy: boolean;
  problem: string | null;
  children?: ReactNode;
};

export function Form({ submitLabel, onSubmit, busy, problem, children }: FormProps): ReactNode {
  const hydrated = useHydrated();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    onSubmit((name) => String(data.get(name) ?? ""));
  }

  return (
    <form onSubmit={submit} className="grid gap-5">
      {children}
      <ProblemNotice problem={problem} />
      {/* Before hydration, a press would reload the page with the password in its address. */}
      <Button type="submit" size="large" busy={busy} disabled={!hydrated}>
        {submitLabel}
      </Button>
    </form>
  );
}
