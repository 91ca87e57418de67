"use client";

import { useRef, type ReactNode } from "react";
import { CopyButton } from "@/ui/kit/copy-button";
import { TextArea } from "@/ui/kit/forms/field";

export function ShareResult({ text }: { text: string }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <div className="grid grid-cols-1 gap-3">
      <TextArea
        ref={field}
        label="Your result, with no spoilers"
        readOnly
        rows={5}
        value={text}
        onFocus={(event) => event.target.select()}
      />
      <CopyButton field={field} label="Copy my result" />
    </div>
  );
}
