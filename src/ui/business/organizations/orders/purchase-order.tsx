"use client";

import type { ReactNode } from "react";
import * as z from "zod";
import type { Outputs } from "@/server/api/root";
import { submitOrderInput } from "@/server/business/organizations/orders/inputs";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";

type OrderProps = { organizationId: string; quote: Outputs["orders"]["quote"] };

/** The address may be typed on several lines, and is kept on one. */
const orderForm = submitOrderInput.omit({ organizationId: true, orderId: true }).extend({
  billingAddress: z
    .string()
    .transform((address) => address.trim().replace(/,?\s*\n\s*/g, ", "))
    .pipe(submitOrderInput.shape.billingAddress),
});

export function PlaceOrder({ organizationId, quote }: OrderProps): ReactNode {
  const api = useTRPCClient();
  const { onFile } = quote;
  const staysExempt = quote.licensesBefore > 0 && Boolean(onFile?.taxExemption);
  return (
    <FormButton
      variant="primary"
      opener="Place this order"
      title="Place your order"
      submitLabel="Send the order"
      schema={orderForm}
      perform={(values) =>
        api.orders.submit.mutate({ organizationId, orderId: quote.id, ...values })
      }
    >
      {(fields) => (
        <>
          <TextField
            label="Purchase-order number"
            hint="It goes on this order’s invoice only."
            field={fields.purchaseOrder}
            autoComplete="off"
          />
          <TextField
            label="Billing contact"
            hint="Whoever pays your invoices. They need no account here."
            field={fields.billingName}
            defaultValue={onFile?.billingName ?? ""}
            autoComplete="off"
          />
          <TextField
            label="Send the invoice to"
            field={fields.billingEmail}
            defaultValue={onFile?.billingEmail ?? ""}
            type="email"
            autoComplete="off"
          />
          <TextArea
            label="Billing address"
            hint="Ending with the ZIP code."
            field={fields.billingAddress}
            defaultValue={onFile?.billingAddress ?? ""}
            rows={2}
          />
          <TextField
            label="Tax-exemption number"
            hint={
              staysExempt
                ? "Your exemption covers these seats too. Change the number if you have a new one."
                : "Leave it empty if you pay sales tax."
            }
            field={fields.taxExemption}
            defaultValue={onFile?.taxExemption ?? ""}
          />
          <p className="text-ink-soft">
            Your seats go live when we approve the order. The invoice is then due in{" "}
            {quote.daysToPay} days. Ordering means that you accept the{" "}
            <a href="/organizations/terms" target="_blank" className="text-link">
              terms for organizations
            </a>
            .
          </p>
        </>
      )}
    </FormButton>
  );
}

export function WithdrawOrder({ organizationId, quote }: OrderProps): ReactNode {
  const api = useTRPCClient();
  return (
    <ConfirmedActionButton
      question={`Withdraw order ${quote.number}?`}
      consequence="You will owe nothing for it, and can ask for a new quote."
      confirmLabel="Withdraw it"
      perform={() => api.orders.withdraw.mutate({ organizationId, orderId: quote.id })}
    >
      Withdraw the order
    </ConfirmedActionButton>
  );
}
