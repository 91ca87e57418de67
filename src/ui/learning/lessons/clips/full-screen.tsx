import { useEffect, useRef, type ReactNode } from "react";

type FullScreenProps = { label: string; onClose: () => void; children: ReactNode };

/** Covers the page, and keeps the keyboard and a screen reader out of what is behind. */
export function FullScreen({ label, onClose, children }: FullScreenProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      aria-label={label}
      className="h-dvh max-h-none w-full max-w-none overscroll-contain bg-felt"
      // Escape closes the card panel, and must not also leave the table.
      onCancel={(event) => event.preventDefault()}
      onClose={onClose}
    >
      {children}
    </dialog>
  );
}
