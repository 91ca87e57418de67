"use client";

import { useState, type ReactNode } from "react";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";
import { EmailField, MailedCodeField, PasswordField } from "./account-fields";
import { RequestMail, StartOver } from "./request-mail";
import { signInWithTicket } from "./session";

export function SignInForm(): ReactNode {
  const api = useTRPCClient();
  const signIn = useFormAction(async (field) => {
    const credentials = { email: field("email"), password: field("password") };
    await signInWithTicket(await api.accounts.signInWithPassword.mutate(credentials));
  });
  return (
    <Form submitLabel="Sign in" {...signIn}>
      <EmailField />
      <PasswordField />
    </Form>
  );
}

export function ResetPassword({ token }: { token: string | undefined }): ReactNode {
  const api = useTRPCClient();
  const [email, setEmail] = useState("");
  const reset = useFormAction(async (field) => {
    const proof = token ? { token } : { email, code: field("code") };
    await signInWithTicket(
      await api.accounts.resetPassword.mutate({ proof, password: field("password") }),
    );
  });

  if (!token && !email) return <RequestMail purpose="reset" onSent={setEmail} />;
  return (
    <>
      <Form submitLabel="Save it and sign in" {...reset}>
        {!token && <MailedCodeField email={email} />}
        <PasswordField isNew />
      </Form>
      <StartOver href="/reset-password" />
    </>
  );
}
