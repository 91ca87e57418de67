"use client";

import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { ConfirmDialog } from "@/ui/kit/dialog";
import { ProblemNotice } from "@/ui/kit/notice";
import { useAction } from "./use-action";

type ActionButtonProps = ComponentProps<typeof Button> & { perform: () => Promise<unknown> };

export function ActionButton({ perform, ...button }: ActionButtonProps): ReactNode {
  const { run, busy, problem } = useAction(perform);
  return (
    <>
      <Button {...button} busy={busy} onClick={() => run()} />
      <ProblemNotice problem={problem} />
    </>
  );
}

type ConfirmedActionProps = ActionButtonProps & {
  question: string;
  consequence: string;
  confirmLabel: string;
};

/** For what is hard to take back: it says what will happen, and asks first. */
export function ConfirmedActionButton({
  perform,
  question,
  consequence,
  confirmLabel,
  ...button
}: ConfirmedActionProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const { run, busy, problem } = useAction(perform, () => setAsking(false));
  return (
    <>
      <Button variant="secondary" {...button} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          title={question}
          onClose={() => setAsking(false)}
          onConfirm={() => run()}
          confirmLabel={confirmLabel}
          busy={busy}
          problem={problem}
        >
          {consequence}
        </ConfirmDialog>
      )}
    </>
  );
}
