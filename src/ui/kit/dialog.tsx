"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "./button";
import { ProblemNotice } from "./notice";

type DialogProps = { title: string; wide?: boolean; onClose: () => void; children: ReactNode };

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      // React lets the closing of a dialog inside this one bubble up.
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
      aria-labelledby={titleId}
      className={clsx(
        "m-auto w-[calc(100%-1.5rem)] paper-card p-5 text-left backdrop:bg-felt-deep/70 sm:p-7",
        wide ? "max-w-4xl" : "max-w-lg",
      )}
    >
      <div className="mb-4 flex items-start justify-between gap-4">
        <h2 id={titleId} className="min-w-0 pt-1.5 text-2xl">
          {title}
        </h2>
        <Button
          variant="secondary"
          size="compact"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          <X />
        </Button>
      </div>
      <div className="grid grid-cols-1 gap-5">{children}</div>
    </dialog>
  );
}

type ConfirmProps = DialogProps & {
  confirmLabel: string;
  onConfirm: () => void;
  busy: boolean;
  problem: string | null;
};

export function ConfirmDialog({
  confirmLabel,
  onConfirm,
  busy,
  problem,
  children,
  ...dialog
}: ConfirmProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <ProblemNotice problem={problem} />
      <div className="flex flex-wrap gap-3">
        <Button busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
        <Button variant="secondary" onClick={dialog.onClose}>
          Never mind
        </Button>
      </div>
    </Dialog>
  );
}
