"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { SwitchPerson } from "@/ui/people/accounts/sign-out-button";
import { ActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";

export function AcceptInvitation({ token, name }: { token: string; name: string }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();

  async function accept(): Promise<void> {
    const { classId } = await api.staff.accept.mutate({ token });
    router.replace(`/classes/${classId}`);
  }

  return (
    <>
      <ActionButton size="large" perform={accept}>
        Accept as {name}
      </ActionButton>
      <SwitchPerson to={`/teach-with?${new URLSearchParams({ token })}`} />
    </>
  );
}
