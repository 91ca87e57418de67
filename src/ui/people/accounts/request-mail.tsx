"use client";

import type { ReactNode } from "react";
import type { Inputs } from "@/server/api/root";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { AskForLink, useSendsMail } from "@/ui/platform/school-mail";
import { useFormAction } from "@/ui/platform/use-action";
import { EmailField } from "./account-fields";

type RequestMailProps = {
  purpose: Inputs["accounts"]["sendMail"]["purpose"];
  onSent: (email: string) => void;
};

export function RequestMail({ purpose, onSent }: RequestMailProps): ReactNode {
  const api = useTRPCClient();
  const sendsMail = useSendsMail();
  const send = useFormAction(async (field) => {
    await api.accounts.sendMail.mutate({ purpose, email: field("email") });
    return field("email");
  }, onSent);
  if (!sendsMail) {
    return (
      <>
        <p>If you are a student, your teacher can give you your code again.</p>
        <AskForLink to={purpose === "reset" ? "choose a new password" : "sign in"} />
      </>
    );
  }
  return (
    <Form submitLabel="E-mail me a link" {...send}>
      {purpose === "signIn" && <p className="text-ink-soft">No password needed.</p>}
      <EmailField />
    </Form>
  );
}

/** A plain link, because only a page load forgets the typed address. */
export function StartOver({ href }: { href: string }): ReactNode {
  const sendsMail = useSendsMail();
  return (
    <a href={href} className="lone-link justify-center">
      {sendsMail ? "Ask for a new e-mail" : "Ask for a new link"}
    </a>
  );
}
