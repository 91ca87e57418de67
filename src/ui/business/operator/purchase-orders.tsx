"use client";

import type { ReactNode } from "react";
import type { Outputs } from "@/server/api/root";
import { declineOrderInput, receiveCheckInput } from "@/server/business/operator/inputs";
import { priceOf, licensesOrdered, ORDER_WORDS } from "@/ui/business/organizations/wording";
import { TextField } from "@/ui/kit/forms/field";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";
import { Row, Rows } from "@/ui/kit/rows";
import { Empty } from "@/ui/kit/states";
import { LocalDate } from "@/ui/kit/text/local-date";
import { dollars } from "@/ui/kit/text/money";
import { ConfirmedActionButton } from "@/ui/platform/action-button";
import { useTRPCClient } from "@/ui/platform/api";
import { FormButton } from "@/ui/platform/forms/form-dialog";
import { useSendsMail } from "@/ui/platform/school-mail";

type OperatorOrders = Outputs["operator"]["orders"];
type WaitingOrder = OperatorOrders["waiting"][number];

const declineForm = declineOrderInput.pick({ reason: true });
const checkForm = receiveCheckInput.pick({ checkNumber: true });

export function PurchaseOrders({
  waiting,
  unpaid,
  decided,
  waitingPaging,
  decidedPaging,
}: OperatorOrders): ReactNode {
  const sendsMail = useSendsMail();
  return (
    <>
      <Section id="waiting" title="Waiting for approval">
        {waiting.length === 0 && (
          <Empty title="No orders are waiting">
            {sendsMail
              ? "You get an e-mail when an organization sends one."
              : "This school sends no e-mail, so look here for new ones."}
          </Empty>
        )}
        <Rows>
          {waiting.map((order) => (
            <OrderRow key={order.id} order={order}>
              <Decision order={order} />
            </OrderRow>
          ))}
        </Rows>
        <Pager paging={waitingPaging} name="waiting" noun="waiting orders" order="other" />
      </Section>
      <Section title="Waiting for a check">
        {unpaid.length === 0 && <p className="text-ink-soft">No invoice is open.</p>}
        <Rows>
          {unpaid.map((invoice) => (
            <UnpaidInvoice key={invoice.id} invoice={invoice} />
          ))}
        </Rows>
      </Section>
      {decided.length > 0 && (
        <Section id="decided" title="Lately decided">
          <Rows>
            {decided.map((order) => (
              <OrderRow key={order.id} order={order}>
                <strong>{ORDER_WORDS[order.status]}</strong>
              </OrderRow>
            ))}
          </Rows>
          <Pager paging={decidedPaging} name="decided" noun="decisions" />
        </Section>
      )}
    </>
  );
}

function OrderRow({ order, children }: { order: WaitingOrder; children: ReactNode }): ReactNode {
  const { number, organizationName, owner, taxExemption } = order;
  const detail = (
    <>
      <p>
        {licensesOrdered(order)} for {priceOf(order)} · Purchase order {order.purchaseOrder} ·{" "}
        {taxExemption ? `Tax exempt, number ${taxExemption}` : "Not tax exempt"}
      </p>
      <p>
        Bill {order.billingName}, {order.billingEmail}, {order.billingAddress}
      </p>
      {owner && (
        <p>
          Owned by {owner.name}, {owner.email} ({owner.confirmed ? "confirmed" : "not confirmed"})
        </p>
      )}
    </>
  );
  return (
    <Row title={`Order ${number}: ${organizationName}`} detail={detail}>
      {children}
    </Row>
  );
}

function Decision({ order }: { order: WaitingOrder }): ReactNode {
  const api = useTRPCClient();
  const { id: orderId, number } = order;
  return (
    <>
      <ConfirmedActionButton
        variant="primary"
        question={`Approve order ${number}?`}
        consequence={`Its seats go live now, and the invoice goes to ${order.billingEmail}.`}
        confirmLabel="Approve and send the invoice"
        perform={() => api.operator.approveOrder.mutate({ orderId })}
      >
        Approve
      </ConfirmedActionButton>
      <FormButton
        opener="Decline"
        title={`Decline order ${number}`}
        submitLabel="Decline the order"
        schema={declineForm}
        perform={(values) => api.operator.declineOrder.mutate({ orderId, ...values })}
      >
        {(fields) => (
          <TextField
            label="The reason"
            hint="Its administrators will read this."
            field={fields.reason}
          />
        )}
      </FormButton>
    </>
  );
}

function UnpaidInvoice({ invoice }: { invoice: OperatorOrders["unpaid"][number] }): ReactNode {
  const api = useTRPCClient();
  const { id: invoiceId, number, organization, totalCents, purchaseOrder, status, dueAt } = invoice;
  const detail = (
    <>
      {dollars(totalCents)}
      {purchaseOrder && ` · Purchase order ${purchaseOrder}`} ·{" "}
      {status === "overdue" ? <strong className="text-accent">Overdue since</strong> : "Due"}{" "}
      {dueAt && <LocalDate iso={dueAt} />}
    </>
  );
  return (
    <Row title={`Invoice ${number}: ${organization.name}`} detail={detail}>
      <FormButton
        opener="Record a check"
        title={`A check for ${dollars(totalCents)}`}
        submitLabel="Mark the invoice paid"
        schema={checkForm}
        perform={(values) => api.operator.receiveCheck.mutate({ invoiceId, ...values })}
      >
        {(fields) => (
          <TextField label="Check number" field={fields.checkNumber} autoComplete="off" />
        )}
      </FormButton>
    </Row>
  );
}
