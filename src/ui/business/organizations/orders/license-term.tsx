"use client";

import type { ReactNode } from "react";
import * as z from "zod";
import type { Outputs } from "@/server/api/root";
import { renewalOrderInput } from "@/server/business/organizations/orders/inputs";
import { TextField } from "@/ui/kit/forms/field";
import { Notice } from "@/ui/kit/notice";
import { LocalDate } from "@/ui/kit/text/local-date";
import { counted } from "@/ui/kit/text/wording";
import { loadFreshPage } from "@/ui/people/accounts/session";
import { ActionButton, ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";

type Term = NonNullable<Outputs["orders"]["overview"]["term"]>;

export function LicenseTerm({
  organizationId,
  term,
}: {
  organizationId: string;
  term: Term;
}): ReactNode {
  const api = useTRPCClient();
  const { licenses, endsAt, byInvoice, renews, isOverdue } = term;
  const setRenewal = (): Promise<void> =>
    api.orders.setRenewal.mutate({ organizationId, renews: !renews });
  const ending =
    isOverdue && !byInvoice
      ? "They end today, because the last payment didn’t go through."
      : "They last to the end of your year.";
  return (
    <div className="grid content-start gap-4 paper-card p-5">
      <p className="font-display text-2xl font-semibold">{counted(licenses, "seat")}</p>
      <p>
        Paid by {byInvoice ? "invoice" : "card or bank debit"}. They {renews ? "renew" : "end"} on{" "}
        <LocalDate iso={endsAt} />.
      </p>
      {byInvoice && renews && <RenewalOrder organizationId={organizationId} term={term} />}
      {isOverdue && (
        <Notice>
          {byInvoice
            ? "An invoice is past due. Your classes carry on while the check is on its way."
            : "The last payment didn’t go through. Please update the payment method, to keep your seats."}
        </Notice>
      )}
      <div className="flex flex-wrap gap-3">
        <BillingPortal organizationId={organizationId} />
        {renews ? (
          <ConfirmedActionButton
            question="Stop renewing your seats?"
            consequence={`${ending} After that everyone keeps her account and her history, on the free plan.`}
            confirmLabel="Stop renewing"
            perform={setRenewal}
          >
            Don’t renew
          </ConfirmedActionButton>
        ) : (
          <ActionButton perform={setRenewal}>Renew after all</ActionButton>
        )}
      </div>
    </div>
  );
}

export function StoppedLicenses({
  organizationId,
  term: { licenses, endsAt, byInvoice, isOverdue },
}: {
  organizationId: string;
  term: Term;
}): ReactNode {
  return (
    <div className="grid content-start gap-4 paper-card p-5">
      <p className="font-display text-2xl font-semibold">{counted(licenses, "seat")}</p>
      <Notice tone="problem">
        These seats work until <LocalDate iso={endsAt} />. They can’t be renewed or added to,
        because a payment didn’t come in time.
        {byInvoice && isOverdue && " Their invoice is still owed."}
      </Notice>
      <p>
        To carry on, buy seats again. The new ones replace these, and their year begins that day.
      </p>
      <div className="flex flex-wrap gap-3">
        <BillingPortal organizationId={organizationId} />
      </div>
    </div>
  );
}

export function LicensesOnHold({
  organizationId,
  hold,
}: {
  organizationId: string;
  hold: NonNullable<Outputs["orders"]["overview"]["hold"]>;
}): ReactNode {
  const api = useTRPCClient();
  if (hold === "awaitingPayment") {
    return (
      <Notice>
        Your seats will be here as soon as your bank’s payment arrives. That can take a few days.
      </Notice>
    );
  }
  return (
    <div className="grid content-start gap-4 paper-card p-5">
      <Notice tone="problem">
        Your seats are on hold, because the last payment didn’t go through. Update the payment
        method under Billing details to carry on. To pay by purchase order instead, cancel them
        first.
      </Notice>
      <div className="flex flex-wrap gap-3">
        <BillingPortal organizationId={organizationId} />
        <ConfirmedActionButton
          question="Cancel your seats?"
          consequence="We stop trying to collect the payment, and you can buy seats again. No record is lost."
          confirmLabel="Yes, cancel them"
          perform={() => api.orders.setRenewal.mutate({ organizationId, renews: false })}
        >
          Cancel the seats
        </ConfirmedActionButton>
      </div>
    </div>
  );
}

const changedNumberForm = renewalOrderInput.pick({ purchaseOrder: true });
const firstNumberForm = z.object({ purchaseOrder: renewalOrderInput.shape.purchaseOrder.unwrap() });

function RenewalOrder({
  organizationId,
  term: { endsAt, renewalOrder },
}: {
  organizationId: string;
  term: Term;
}): ReactNode {
  const api = useTRPCClient();
  return (
    <div className="grid grid-cols-1 justify-items-start gap-3">
      {renewalOrder ? (
        <p>
          The renewal’s invoice will show purchase order{" "}
          <strong className="wrap-anywhere">{renewalOrder}</strong>.
        </p>
      ) : (
        <p>
          The renewal has no purchase-order number yet. If you need one, give it before that day.
        </p>
      )}
      <FormButton
        opener={renewalOrder ? "Change the number" : "Give a number"}
        title="Purchase order for the renewal"
        submitLabel="Save"
        schema={renewalOrder ? changedNumberForm : firstNumberForm}
        perform={(values) =>
          api.orders.setRenewalOrder.mutate({ organizationId, renewsAt: endsAt, ...values })
        }
      >
        {(fields) => (
          <>
            <p>
              It goes on the invoice of <LocalDate iso={endsAt} />, and on no other.
            </p>
            <TextField
              label="Purchase-order number"
              hint={renewalOrder ? "Leave it empty for an invoice with no number." : undefined}
              field={fields.purchaseOrder}
              defaultValue={renewalOrder ?? ""}
              autoComplete="off"
            />
          </>
        )}
      </FormButton>
    </div>
  );
}

export function BillingPortal({ organizationId }: { organizationId: string }): ReactNode {
  const api = useTRPCClient();
  return (
    <ActionButton
      variant="secondary"
      perform={async () =>
        loadFreshPage((await api.orders.openPortal.mutate({ organizationId })).url)
      }
    >
      Billing details
    </ActionButton>
  );
}
