"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { Section } from "@/ui/kit/page";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { LazyDialogButton } from "@/ui/platform/lazy-dialog-button";
import { useSendsMail } from "@/ui/platform/school-mail";

type TakeOverProps = NonNullable<Outputs["accounts"]["handover"]> & { code: string | null };

/**
 * Shown once a teacher has handed the account over, for as long as the student signs in by code.
 */
export function TakeOver({ codeIsPrivate, code }: TakeOverProps): ReactNode {
  const api = useTRPCClient();
  const sendsMail = useSendsMail();
  return (
    <Section title="This account is yours now">
      <div className="grid grid-cols-1 gap-4 paper-card p-5">
        {codeIsPrivate ? (
          <p>
            Your code is{" "}
            <strong className="text-xl tracking-wider whitespace-nowrap">{code}</strong>. Write it
            down, because nobody else can look it up.{" "}
            {sendsMail && "With a password instead, you could always get back in by e-mail."}
          </p>
        ) : (
          <p>
            Your teacher can no longer look up your code or give you a new one. She has seen the one
            you have, so choose a way in that only you know.
          </p>
        )}
        <div className="flex flex-wrap gap-3">
          <LazyDialogButton
            load={() => import("./password-dialog")}
            dialog={({ PasswordDialog }, close) => <PasswordDialog onClose={close} />}
          >
            Use e-mail and a password
          </LazyDialogButton>
          <ConfirmedActionButton
            question="Get a new code?"
            consequence="Your old code and its card will stop working, and your other devices will be signed out. Have a pen ready."
            confirmLabel="Show my new code"
            perform={() => api.accounts.takePrivateCode.mutate()}
          >
            Get a new code
          </ConfirmedActionButton>
        </div>
      </div>
    </Section>
  );
}
