"use client";

import type { ReactNode } from "react";
import { billingAddressInput } from "@/server/business/billing/inputs";
import { TextField } from "@/ui/kit/forms/field";
import type { Field } from "@/ui/kit/forms/field-error";
import { Notice } from "@/ui/kit/notice";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";

export function AddressField({ field }: { field: Field }): ReactNode {
  return (
    <TextField
      label="Your e-mail address"
      hint="For receipts, and so that we can tell you of a renewal or a failed payment."
      field={field}
      type="email"
      autoComplete="email"
    />
  );
}

/** Where letters about a plan go, and the way to give an address for them. */
export function BillingAddress({ addresses }: { addresses: string[] }): ReactNode {
  const api = useTRPCClient();
  const hasNone = addresses.length === 0;
  return (
    <div className="grid grid-cols-1 justify-items-start gap-3">
      {hasNone ? (
        <Notice tone="problem">
          We have no e-mail address for you, so we can’t tell you of a renewal or a failed payment.
        </Notice>
      ) : (
        <p className="wrap-anywhere">
          Letters about your plan go to {new Intl.ListFormat("en-US").format(addresses)}.
        </p>
      )}
      <FormButton
        opener={hasNone ? "Add an e-mail address" : "Give another e-mail address"}
        variant={hasNone ? "primary" : "secondary"}
        title="Where shall we write?"
        submitLabel="Save"
        schema={billingAddressInput}
        perform={(values) => api.billing.setAddress.mutate(values)}
      >
        {(fields) => <AddressField field={fields.email} />}
      </FormButton>
    </div>
  );
}
