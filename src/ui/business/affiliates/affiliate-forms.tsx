"use client";

import type { ReactNode } from "react";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import { Form } from "@/ui/kit/forms/form";
import { useTRPCClient } from "@/ui/platform/api";
import { SavingForm } from "@/ui/platform/saving-form";
import { useFormAction } from "@/ui/platform/use-action";

function PayToField({ payTo }: { payTo?: string }): ReactNode {
  return (
    <TextField
      label="Where to send your earnings"
      hint="A PayPal address, or a name and mailing address for a check. Never a bank account number."
      name="payTo"
      defaultValue={payTo}
      maxLength={200}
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
  const apply = useFormAction((field) =>
    affiliates.join.mutate({ audience: field("audience"), payTo: field("payTo") }),
  );
  return (
    <Form submitLabel="Agree to the terms and apply" {...apply}>
      <TextArea
        label="Whom do you teach or reach?"
        hint="A sentence or two about your classes, club, newsletter or site."
        name="audience"
        defaultValue={audience}
        rows={3}
        maxLength={500}
      />
      <PayToField payTo={payTo} />
    </Form>
  );
}

export function CodeForm(): ReactNode {
  const { affiliates } = useTRPCClient();
  const choose = useFormAction((field) => affiliates.chooseCode.mutate({ code: field("code") }));
  return (
    <Form submitLabel="Use this code" {...choose}>
      <TextField
        label="Your code"
        hint="A word or two that you can say across a room, such as TILES or SOAP14. It can’t be changed, because it will be on paper."
        name="code"
        autoCapitalize="characters"
        autoComplete="off"
      />
    </Form>
  );
}

export function PayToForm({ payTo }: { payTo: string }): ReactNode {
  const { affiliates } = useTRPCClient();
  return (
    <SavingForm
      submitLabel="Save"
      savedWords="Saved, for your next payout."
      perform={(field) => affiliates.setPayTo.mutate({ payTo: field("payTo") })}
    >
      <PayToField payTo={payTo} />
    </SavingForm>
  );
}
