"use client";

import type { ReactNode } from "react";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { signOutAndLoad } from "./session";

export function SignOutButton({ to, label }: { to: string; label: string }): ReactNode {
  const api = useTRPCClient();

  async function signOut(): Promise<void> {
    await api.accounts.signOut.mutate();
    await signOutAndLoad(to);
  }

  return (
    <ActionButton variant="secondary" perform={signOut}>
      {label}
    </ActionButton>
  );
}

/** For a shared iPad. It leads to the page where the next student types a code, or else to `to`. */
export function SwitchPerson({ to = "/join" }: { to?: string }): ReactNode {
  return <SignOutButton to={to} label="Not you? Switch" />;
}
