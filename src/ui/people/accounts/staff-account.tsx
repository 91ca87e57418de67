"use client";

import { useState, type ReactNode } from "react";
import type * as z from "zod";
import { signInInput, signUpInput, nameInput } from "@/server/people/accounts/inputs";
import { Button } from "@/ui/kit/button";
import { TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { EmailField, PasswordField } from "./account-fields";
import { signInWithTicket } from "./session";

const SIGN_UP = signUpInput.omit({ role: true });
const SIGN_IN = signInInput.extend(nameInput.partial().shape);

/** Signs the invited person up or in, and returns to the current page. */
export function StaffAccount({ email }: { email?: string }): ReactNode {
  const api = useTRPCClient();
  const [isNew, setIsNew] = useState(true);

  async function submit({ name, ...login }: z.output<typeof SIGN_IN>): Promise<void> {
    const ticket = name
      ? await api.accounts.signUp.mutate({ ...login, name, role: "teacher" })
      : await api.accounts.signInWithPassword.mutate(login);
    await signInWithTicket(ticket, location.pathname + location.search);
  }

  return (
    <>
      <Form
        submitLabel={isNew ? "Create my account" : "Sign in"}
        schema={isNew ? SIGN_UP : SIGN_IN}
        perform={submit}
      >
        {(fields) => (
          <>
            {isNew && <TextField label="Your name" field={fields.name} autoComplete="name" />}
            <EmailField field={fields.email} defaultValue={email} />
            <PasswordField field={fields.password} isNew={isNew} />
          </>
        )}
      </Form>
      <Button variant="quiet" onClick={() => setIsNew(!isNew)}>
        {isNew ? "I already have an account" : "I need an account"}
      </Button>
    </>
  );
}
