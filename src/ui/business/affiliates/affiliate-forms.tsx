"use client";

import type { ReactNode } from "react";
import { applicationInput, codeInput, payToInput } from "@/server/business/affiliates/inputs";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import type { Field } from "@/ui/kit/forms/field-error";
import { useTRPCClient } from "@/ui/platform/api";
import { Form } from "@/ui/platform/forms/form";
import { SavingForm } from "@/ui/platform/forms/saving-form";

function PayToField({ field, payTo }: { field: Field; payTo?: string }): ReactNode {
  return (
    <TextField
      label="Where to send your earnings"
      hint="A PayPal address, or a name and mailing address for a check. Never a bank account number."
      field={field}
      defaultValue={payTo}
    />
  );
}

export function ApplicationForm({
  audience,
  payTo,
}: {
  audience?: string;
  payTo?: string;
}): ReactNode {
  const { affiliates } = useTRPCClient();
  return (
    <Form
      submitLabel="Agree to the terms and apply"
      schema={applicationInput}
      perform={(values) => affiliates.join.mutate(values)}
    >
      {(fields) => (
        <>
          <TextArea
            label="Whom do you teach or reach?"
            hint="A sentence or two about your classes, club, newsletter or site."
            field={fields.audience}
            defaultValue={audience}
            rows={3}
          />
          <PayToField field={fields.payTo} payTo={payTo} />
        </>
      )}
    </Form>
  );
}

export function CodeForm(): ReactNode {
  const { affiliates } = useTRPCClient();
  return (
    <Form
      submitLabel="Use this code"
      schema={codeInput}
      perform={(values) => affiliates.chooseCode.mutate(values)}
    >
      {(fields) => (
        <TextField
          label="Your code"
          hint="A word or two that you can say across a room, such as TILES or SOAP14. It can’t be changed, because it will be on paper."
          field={fields.code}
          autoCapitalize="characters"
          autoComplete="off"
        />
      )}
    </Form>
  );
}

export function PayToForm({ payTo }: { payTo: string }): ReactNode {
  const { affiliates } = useTRPCClient();
  return (
    <SavingForm
      submitLabel="Save"
      savedWords="Saved, for your next payout."
      schema={payToInput}
      perform={(values) => affiliates.setPayTo.mutate(values)}
    >
      {(fields) => <PayToField field={fields.payTo} payTo={payTo} />}
    </SavingForm>
  );
}
