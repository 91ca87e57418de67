"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { closeOrganizationInput } from "@/server/business/organizations/inputs";
import { TextField } from "@/ui/kit/forms/field";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";

const closingForm = closeOrganizationInput.pick({ confirmation: true });

export function CloseOrganization({ organizationId }: { organizationId: string }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  return (
    <Form
      submitLabel="Close it for good"
      schema={closingForm}
      perform={(values) => api.organizations.close.mutate({ organizationId, ...values })}
      onDone={() => router.replace("/organizations/mine?closed=yes")}
    >
      {(fields) => (
        <TextField
          label="Type CLOSE to confirm"
          field={fields.confirmation}
          autoComplete="off"
          autoCapitalize="characters"
        />
      )}
    </Form>
  );
}
