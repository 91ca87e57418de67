"use client";

import { useState, type ReactNode } from "react";
import { signInInput, codeInput, resetPasswordInput } from "@/server/people/accounts/inputs";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { EmailField, MailedCodeField, PasswordField } from "./account-fields";
import { proofOf } from "./mailed-proof";
import { RequestMail, StartOver } from "./request-mail";
import { signInWithTicket } from "./session";

const RESET = resetPasswordInput.pick({ password: true }).extend(codeInput.shape);

export function SignInForm(): ReactNode {
  const api = useTRPCClient();
  return (
    <Form
      submitLabel="Sign in"
      schema={signInInput}
      perform={async (typed) =>
        signInWithTicket(await api.accounts.signInWithPassword.mutate(typed))
      }
    >
      {(fields) => (
        <>
          <EmailField field={fields.email} />
          <PasswordField field={fields.password} />
        </>
      )}
    </Form>
  );
}

export function ResetPassword({ token }: { token: string | undefined }): ReactNode {
  const api = useTRPCClient();
  const [email, setEmail] = useState("");

  if (!token && !email) return <RequestMail purpose="reset" onSent={setEmail} />;
  return (
    <>
      <Form
        submitLabel="Save it and sign in"
        schema={token ? RESET.partial({ code: true }) : RESET}
        perform={async ({ code, password }) => {
          const proof = proofOf(token, email, code);
          await signInWithTicket(await api.accounts.resetPassword.mutate({ proof, password }));
        }}
      >
        {(fields) => (
          <>
            {!token && <MailedCodeField field={fields.code} email={email} />}
            <PasswordField field={fields.password} isNew />
          </>
        )}
      </Form>
      <StartOver href="/reset-password" />
    </>
  );
}
