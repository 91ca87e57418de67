"use client";

import { useRef, type ComponentProps, type ReactNode } from "react";
import { Button } from "../button";

type FileButtonProps = ComponentProps<typeof Button> & {
  accept?: string;
  onFile: (file: File) => void;
};

export function FileButton({ accept, onFile, ...button }: FileButtonProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Or else choosing the same file again, once mended, would do nothing.
    input.value = "";
  }

  return (
    <>
      <Button variant="secondary" {...button} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => take(target)}
      />
    </>
  );
}
