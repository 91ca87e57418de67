"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { TextField } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { useFormAction } from "@/ui/platform/use-action";

export function CloseOrganization({ organizationId }: { organizationId: string }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const close = useFormAction(
    (field) =>
      api.organizations.close.mutate({ organizationId, confirmation: field("confirmation") }),
    () => router.replace("/organizations/mine?closed=yes"),
  );
  return (
    <Form submitLabel="Close it for good" {...close}>
      <TextField
        label="Type CLOSE to confirm"
        name="confirmation"
        autoComplete="off"
        autoCapitalize="characters"
      />
    </Form>
  );
}
