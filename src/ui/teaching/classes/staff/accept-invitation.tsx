"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Form } from "@/ui/kit/forms/form";
import { SwitchPerson } from "@/ui/people/accounts/sign-out-button";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";

export function AcceptInvitation({ token, name }: { token: string; name: string }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const accept = useFormAction(
    () => api.staff.accept.mutate({ token }),
    ({ classId }) => router.replace(`/classes/${classId}`),
  );
  return (
    <>
      <Form submitLabel={`Accept as ${name}`} {...accept} />
      <SwitchPerson to={`/teach-with?${new URLSearchParams({ token })}`} />
    </>
  );
}
