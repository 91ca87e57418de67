"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/ui/kit/button";
import { TextField } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";
import { EmailField, PasswordField } from "./account-fields";
import { signInWithTicket } from "./session";

/** Signs the invited person up or in, and returns to the current page. */
export function StaffAccount({ email }: { email?: string }): ReactNode {
  const api = useTRPCClient();
  const [isNew, setIsNew] = useState(true);
  const submit = useFormAction(async (field) => {
    const credentials = { email: field("email"), password: field("password") };
    const ticket = isNew
      ? await api.accounts.signUp.mutate({ ...credentials, name: field("name"), role: "teacher" })
      : await api.accounts.signInWithPassword.mutate(credentials);
    await signInWithTicket(ticket, location.pathname + location.search);
  });
  return (
    <>
      <Form submitLabel={isNew ? "Create my account" : "Sign in"} {...submit}>
        {isNew && <TextField label="Your name" name="name" autoComplete="name" />}
        <EmailField defaultValue={email} />
        <PasswordField isNew={isNew} />
      </Form>
      <Button variant="quiet" onClick={() => setIsNew(!isNew)}>
        {isNew ? "I already have an account" : "I need an account"}
      </Button>
    </>
  );
}
