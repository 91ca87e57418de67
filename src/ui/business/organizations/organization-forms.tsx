"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Inputs, Outputs } from "@/server/api/root";
import { detailsInput } from "@/server/business/organizations/inputs";
import { SelectField, TextField } from "@/ui/kit/forms/field";
import type { Fields } from "@/ui/kit/forms/use-schema-form";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { SavingForm } from "@/ui/platform/forms/saving-form";

type Details = Inputs["organizations"]["create"];

const MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(2001, month, 15).toLocaleDateString("en-US", { month: "long" }),
);

export function NewOrganization({ isSelling }: { isSelling: boolean }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  return (
    <Form
      submitLabel="Set it up"
      schema={detailsInput}
      perform={(values) => api.organizations.create.mutate(values)}
      onDone={({ id }) => router.push(`/organizations/${id}${isSelling ? "/orders" : ""}`)}
    >
      {(fields) => <DetailFields fields={fields} name="" fiscalYearStart={1} />}
    </Form>
  );
}

export function OrganizationDetails({
  id: organizationId,
  name,
  fiscalYearStart,
}: Outputs["organizations"]["overview"]): ReactNode {
  const api = useTRPCClient();
  return (
    <div className="max-w-lg paper-card p-5">
      <SavingForm
        submitLabel="Save"
        schema={detailsInput}
        perform={(values) => api.organizations.update.mutate({ organizationId, ...values })}
      >
        {(fields) => <DetailFields fields={fields} name={name} fiscalYearStart={fiscalYearStart} />}
      </SavingForm>
    </div>
  );
}

function DetailFields({
  fields,
  name,
  fiscalYearStart,
}: Details & { fields: Fields<typeof detailsInput> }): ReactNode {
  return (
    <>
      <TextField
        label="Organization’s name"
        hint="As it should appear on quotes, leaflets and reports."
        field={fields.name}
        autoComplete="organization"
        defaultValue={name}
      />
      <SelectField
        label="Its fiscal year begins in"
        hint="Your reports follow it."
        field={fields.fiscalYearStart}
        defaultValue={fiscalYearStart}
      >
        {MONTHS.map((month, index) => (
          <option key={month} value={index + 1}>
            {month}
          </option>
        ))}
      </SelectField>
    </>
  );
}
