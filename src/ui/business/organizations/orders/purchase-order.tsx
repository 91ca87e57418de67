"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { TextArea, TextField } from "@/ui/kit/forms/field";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/form-dialog";

type OrderProps = { organizationId: string; quote: Outputs["orders"]["quote"] };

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
      perform={(field) =>
        api.orders.submit.mutate({
          organizationId,
          orderId: quote.id,
          purchaseOrder: field("purchaseOrder"),
          billingName: field("billingName"),
          billingEmail: field("billingEmail"),
          billingAddress: field("billingAddress")
            .trim()
            .replace(/,?\s*\n\s*/g, ", "),
          taxExemption: field("taxExemption").trim() || null,
        })
      }
    >
      <TextField
        label="Purchase-order number"
        hint="It goes on this order’s invoice only."
        name="purchaseOrder"
        autoComplete="off"
      />
      <TextField
        label="Billing contact"
        hint="Whoever pays your invoices. They need no account here."
        name="billingName"
        defaultValue={onFile?.billingName ?? ""}
        autoComplete="off"
      />
      <TextField
        label="Send the invoice to"
        name="billingEmail"
        defaultValue={onFile?.billingEmail ?? ""}
        type="email"
        autoComplete="off"
      />
      <TextArea
        label="Billing address"
        hint="Ending with the ZIP code."
        name="billingAddress"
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
        name="taxExemption"
        defaultValue={onFile?.taxExemption ?? ""}
        required={false}
      />
      <p className="text-ink-soft">
        Your seats go live when we approve the order. The invoice is then due in {quote.daysToPay}{" "}
        days. Ordering means that you accept the{" "}
        <a href="/organizations/terms" target="_blank" className="text-link">
          terms for organizations
        </a>
        .
      </p>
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
