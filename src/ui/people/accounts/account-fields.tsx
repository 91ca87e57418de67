"use client";

import { useState, type ReactNode } from "react";
import { TextField } from "@/ui/kit/forms/field";
import type { Field } from "@/ui/kit/forms/field-error";

export function EmailField({
  field,
  defaultValue,
}: {
  field: Field;
  defaultValue?: string;
}): ReactNode {
  return (
    <TextField
      label="E-mail address"
      field={field}
      type="email"
      autoComplete="email"
      defaultValue={defaultValue}
    />
  );
}

export function PasswordField({
  field,
  isNew = false,
}: {
  field: Field;
  isNew?: boolean;
}): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div>
      <TextField
        label="Password"
        hint={isNew && "At least 10 characters. A few plain words do well."}
        field={field}
        type={shown ? "text" : "password"}
        autoCapitalize="none"
        autoComplete={isNew ? "new-password" : "current-password"}
      />
      <Tick onChange={setShown}>Show what I type</Tick>
    </div>
  );
}

export function MailedCodeField({ field, email }: { field: Field; email: string }): ReactNode {
  return (
    <TextField
      label="Code from the e-mail"
      hint={`We have written to ${email}. Open the link there, or type its six digits here.`}
      field={field}
      inputMode="numeric"
      autoComplete="one-time-code"
      className="text-2xl tracking-widest"
    />
  );
}

/** A phone's number pad has no letters, so a recovery code needs the other keyboard. */
export function AppCodeField({
  field,
  orRecovery = true,
}: {
  field: Field;
  orRecovery?: boolean;
}): ReactNode {
  const [isRecovery, setIsRecovery] = useState(false);
  return (
    <div>
      <TextField
        label={isRecovery ? "Recovery code" : "Code from your app"}
        hint={
          isRecovery
            ? "Any one from the list that you printed or wrote down. Each works once."
            : "Open the authenticator app on your phone, and type the six digits under Fourteen."
        }
        field={field}
        inputMode={isRecovery ? "text" : "numeric"}
        autoComplete="one-time-code"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        className="text-2xl tracking-widest uppercase"
      />
      {orRecovery && <Tick onChange={setIsRecovery}>I don’t have my phone</Tick>}
    </div>
  );
}

function Tick({
  onChange,
  children,
}: {
  onChange: (ticked: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="-mb-2 flex min-h-target w-fit cursor-pointer items-center gap-3">
      <input
        type="checkbox"
        onChange={(event) => onChange(event.target.checked)}
        className="size-6 accent-felt"
      />
      {children}
    </label>
  );
}
