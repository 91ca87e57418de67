"use client";

import type { ReactNode } from "react";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";
import { AppCodeField } from "./account-fields";
import { signInWithTicket } from "./session";

export function AuthenticatorSignIn(): ReactNode {
  const api = useTRPCClient();
  const signIn = useFormAction(async (field) => {
    const begun = new URLSearchParams(location.hash.slice(1));
    const ticket = begun.get("ticket") ?? "";
    const next = new URL(begun.get("path") ?? "/", location.origin);
    const answer = await api.authenticator.signIn.mutate({ ticket, code: field("code") });
    await signInWithTicket(answer, next.origin === location.origin ? next.href : "/");
  });
  return (
    <Form submitLabel="Sign in" {...signIn}>
      <AppCodeField />
    </Form>
  );
}
