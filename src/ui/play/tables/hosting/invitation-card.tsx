"use client";

import { useRef, type ReactNode } from "react";
import { CopyButton } from "@/ui/kit/copy-button";
import { TextField } from "@/ui/kit/forms/field";

export function InvitationCard({ code, link }: { code: string; link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <section aria-label="Invite your friends" className="grid grid-cols-1 gap-3">
      <h2 className="text-2xl">Invite your friends</h2>
      <TextField
        ref={field}
        label="Send them this link"
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <CopyButton field={field} label="Copy the link" />
      <p className="text-ink-soft">Or read them this code, to type on the Tables page:</p>
      <p className="rounded-xl bg-brass-wash py-2 text-center text-3xl font-bold tracking-widest">
        {code}
      </p>
    </section>
  );
}
