"use client";

import { createContext, use, type ReactNode } from "react";
import { Notice } from "@/ui/kit/notice";

type SchoolMail = { sendsMail: boolean; operatorEmail?: string };

const SchoolMailContext = createContext<SchoolMail>({ sendsMail: true });

export function SchoolMailProvider({
  children,
  ...mail
}: SchoolMail & { children: ReactNode }): ReactNode {
  return <SchoolMailContext value={mail}>{children}</SchoolMailContext>;
}

/** A screen that promises an e-mail asks this first. */
export function useSendsMail(): boolean {
  return use(SchoolMailContext).sendsMail;
}

/** Replaces a form that would mail a link. `to` is what the link would do. */
export function AskForLink({ to }: { to: string }): ReactNode {
  const { operatorEmail } = use(SchoolMailContext);
  return (
    <>
      <Notice>
        This school sends no e-mail. To {to}, ask whoever runs it for a link
        {operatorEmail && (
          <>
            , at{" "}
            <a href={`mailto:${operatorEmail}`} className="text-link wrap-anywhere">
              {operatorEmail}
            </a>
          </>
        )}
        .
      </Notice>
      <p className="text-ink-soft">
        If you run it, the command <code className="whitespace-nowrap">fourteen link</code> makes
        one.
      </p>
    </>
  );
}
