"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Inputs, Outputs } from "@/server/api/root";
import { SelectField, TextField } from "@/ui/kit/forms/field";
import { Form, type FieldReader } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { SavingForm } from "@/ui/platform/saving-form";
import { useFormAction } from "@/ui/platform/use-action";

type Details = Inputs["organizations"]["create"];

const MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(2001, month, 15).toLocaleDateString("en-US", { month: "long" }),
);

export function NewOrganization({ isSelling }: { isSelling: boolean }): ReactNode {
  const api = useTRPCClient();
  const router = useRouter();
  const create = useFormAction(
    (field) => api.organizations.create.mutate(detailsOf(field)),
    ({ id }) => router.push(`/organizations/${id}${isSelling ? "/orders" : ""}`),
  );
  return (
    <Form submitLabel="Set it up" {...create}>
      <DetailFields name="" fiscalYearStart={1} />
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
        perform={(field) =>
          api.organizations.update.mutate({ organizationId, ...detailsOf(field) })
        }
      >
        <DetailFields name={name} fiscalYearStart={fiscalYearStart} />
      </SavingForm>
    </div>
  );
}

function detailsOf(field: FieldReader): Details {
  return { name: field("name"), fiscalYearStart: Number(field("fiscalYearStart")) };
}

function DetailFields({ name, fiscalYearStart }: Details): ReactNode {
  return (
    <>
      <TextField
        label="Organization’s name"
        hint="As it should appear on quotes, leaflets and reports."
        name="name"
        autoComplete="organization"
        defaultValue={name}
      />
      <SelectField
        label="Its fiscal year begins in"
        hint="Your reports follow it."
        name="fiscalYearStart"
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
