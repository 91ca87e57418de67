"use client";

import type { ReactNode } from "react";
import type { Inputs } from "@/server/api/root";
import { Choices } from "@/ui/kit/forms/choices";
import { TextField } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";
import { EmailField, PasswordField } from "./account-fields";
import { signInWithTicket } from "./session";

const ROLES = [
  {
    value: "learner",
    label: "Learn and play",
    detail: "Keep your games and lessons on any device.",
  },
  { value: "teacher", label: "Teach", detail: "Make a class, and hand each student a code." },
] as const;

type SignUpFormProps = { usualRole: Inputs["accounts"]["signUp"]["role"]; next?: string };

export function SignUpForm({ usualRole, next }: SignUpFormProps): ReactNode {
  const api = useTRPCClient();
  const signUp = useFormAction(async (field) => {
    const role = field("role") === "teacher" ? "teacher" : "learner";
    const details = { name: field("name"), email: field("email"), password: field("password") };
    const ticket = await api.accounts.signUp.mutate({ ...details, role });
    await signInWithTicket(ticket, next ?? (role === "teacher" ? "/classes" : "/practice"));
  });
  return (
    <Form submitLabel="Create my account" {...signUp}>
      <Choices legend="I’m here to" name="role" choices={ROLES} defaultValue={usualRole} />
      <TextField
        label="Your name"
        hint="As others at the table will see it."
        name="name"
        autoComplete="name"
      />
      <EmailField />
      <PasswordField isNew />
    </Form>
  );
}

/** The sign-up page redirects a teacher to the list of classes. */
export function StartTeaching(): ReactNode {
  const api = useTRPCClient();
  return (
    <ActionButton size="large" perform={() => api.accounts.startTeaching.mutate()}>
      Start teaching
    </ActionButton>
  );
}
