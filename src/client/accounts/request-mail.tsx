"use client";

import type { ReactNode } from "react";
import { Form } from "@/components/ui/form";
import { useTRPCClient } from "../api";
import { useFormAction } from "../use-action";
import { EmailField } from "./fields";

type RequestMailProps = { purpose: "signIn" | "reset"; onSent: (email: string) => void };

export function RequestMail({ purpose, onSent }: RequestMailProps): ReactNode {
  const api = useTRPCClient();
  const send = useFormAction(async (field) => {
    await api.accounts.sendMail.mutate({ purpose, email: field("email") });
    return field("email");
  }, onSent);
  return (
    <Form submitLabel="E-mail me a link" {...send}>
      <EmailField />
    </Form>
  );
}

/** A plain link, because only a fresh page forgets the address that she typed. */
export function StartOver({ href }: { href: string }): ReactNode {
  return (
    <a href={href} className="lone-link justify-center">
      Ask for a new e-mail
    </a>
  );
}
