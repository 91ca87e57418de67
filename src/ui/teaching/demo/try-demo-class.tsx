"use client";

import { Presentation } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Button } from "@/ui/kit/button";
import { signInWithTicket } from "@/ui/people/accounts/session";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

type TryDemoClassProps = Pick<ComponentProps<typeof Button>, "variant" | "size" | "className">;

/** Takes anyone, with or without an account, to the live room of a new throwaway class. */
export function TryDemoClass(look: TryDemoClassProps): ReactNode {
  const api = useTRPCClient();

  async function start(): Promise<never> {
    const { classId, ticket } = await api.demo.start.mutate();
    return signInWithTicket({ ticket }, `/classes/${classId}/room`);
  }

  return (
    <ActionButton variant="secondary" {...look} perform={start}>
      <Presentation /> Try a demo class
    </ActionButton>
  );
}
