"use client";

import { Check, Copy } from "lucide-react";
import { useRef, useState, type ReactNode, type RefObject } from "react";
import { Button } from "./button";
import { TextField } from "./forms/field";

type CopyButtonProps = {
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  label: string;
};

/** Leaves the field selected, so that it can be copied by hand if the browser refuses. */
export function CopyButton({ field, label }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);

  function copy(): void {
    if (!field.current) return;
    field.current.select();
    const copySelection = (): void => setCopied(document.execCommand("copy"));
    // The Clipboard API is missing over plain http, which is how a classroom reaches its server.
    if (!isSecureContext) return copySelection();
    navigator.clipboard.writeText(field.current.value).then(() => setCopied(true), copySelection);
  }

  return (
    <Button variant="secondary" size="compact" onClick={copy}>
      {copied ? <Check /> : <Copy />} <span aria-live="polite">{copied ? "Copied" : label}</span>
    </Button>
  );
}

type LinkToCopyProps = { link: string; label?: string; hint?: string };

export function LinkToCopy({ link, label = "Link to share", hint }: LinkToCopyProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
      <TextField
        ref={field}
        label={label}
        hint={hint}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton key={link} field={field} label="Copy" />
    </div>
  );
}
