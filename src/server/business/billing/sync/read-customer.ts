import type Stripe from "stripe";
import type { Takeback } from "@/server/business/affiliates/commissions";
import { everyPage, fromSeconds, idOf } from "../stripe";

const WHOLE_PAGE = { limit: 100 };
const FAILED_REFUNDS = ["failed", "canceled"];
const DISPUTES_IN_OUR_FAVOR = ["won", "warning_closed", "prevented"];

export type InvoiceWithTakebacks = Stripe.Invoice & { takebacks: Takeback[] };

export type CustomerRecord = {
  /** Undefined when the customer has been deleted. */
  email: string | null | undefined;
  subscriptions: Stripe.Subscription[];
  invoices: InvoiceWithTakebacks[];
  /** Kept apart because they have no number, and may still change. */
  drafts: Stripe.Invoice[];
};

/** All that Stripe holds of one payer now, whatever its events have or have not told us. */
export async function readCustomers(
  stripe: Stripe,
  customerIds: string[],
): Promise<CustomerRecord> {
  const records = await Promise.all(customerIds.map((id) => readCustomer(stripe, id)));
  return {
    email: records.find(({ email }) => email !== undefined)?.email,
    subscriptions: records.flatMap(({ subscriptions }) => subscriptions),
    invoices: records.flatMap(({ invoices }) => invoices),
    drafts: records.flatMap(({ drafts }) => drafts),
  };
}

/** Four requests, and more only for disputes, credit notes, or over a hundred invoices. */
async function readCustomer(stripe: Stripe, customerId: string): Promise<CustomerRecord> {
  const ofCustomer = { customer: customerId, ...WHOLE_PAGE };
  const [customer, subscriptions, invoices, charges] = await Promise.all([
    stripe.customers.retrieve(customerId),
    everyPage(stripe.subscriptions.list({ ...ofCustomer, status: "all" })),
    everyPage(stripe.invoices.list({ ...ofCustomer, expand: ["data.payments"] })),
    everyPage(stripe.charges.list({ ...ofCustomer, expand: ["data.refunds"] })),
  ]);
  const isCredited = invoices.some((invoice) => invoice.post_payment_credit_notes_amount > 0);
  const creditNotes = isCredited ? await everyPage(stripe.creditNotes.list(ofCustomer)) : [];

  const finalized: InvoiceWithTakebacks[] = [];
  for (const invoice of invoices.filter(({ status }) => status !== "draft")) {
    const notes = creditNotes.filter((note) => idOf(note.invoice) === invoice.id);
    const takebacks = notes.toReversed().map(takebackOfCreditNote);
    for (const charge of charges.filter((each) => pays(each, invoice))) {
      takebacks.push(...(await takebacksOf(stripe, charge)));
    }
    finalized.push({ ...invoice, takebacks });
  }
  return {
    email: customer.deleted ? undefined : customer.email,
    subscriptions,
    invoices: finalized,
    drafts: invoices.filter(({ status }) => status === "draft"),
  };
}

function pays(charge: Stripe.Charge, { payments }: Stripe.Invoice): boolean {
  const intent = idOf(charge.payment_intent);
  const isItsIntent = ({ payment }: Stripe.InvoicePayment): boolean =>
    idOf(payment.payment_intent) === intent;
  return charge.paid && intent !== null && (payments?.data ?? []).some(isItsIntent);
}

async function takebacksOf(stripe: Stripe, charge: Stripe.Charge): Promise<Takeback[]> {
  const ofCharge = { charge: charge.id, ...WHOLE_PAGE };
  const refunds = charge.refunds?.has_more
    ? await everyPage(stripe.refunds.list(ofCharge))
    : (charge.refunds?.data ?? []);
  const disputes = charge.disputed ? await everyPage(stripe.disputes.list(ofCharge)) : [];
  return [
    ...refunds.toReversed().map(takebackOfRefund),
    ...disputes.toReversed().map(takebackOfDispute),
  ];
}

function takebackOfRefund({ id, amount, created, status }: Stripe.Refund): Takeback {
  const wasUndone = FAILED_REFUNDS.includes(status ?? "");
  return { id, kind: "refund", cents: amount, at: fromSeconds(created), wasUndone };
}

function takebackOfDispute(dispute: Stripe.Dispute): Takeback {
  const { id, amount, created, status, balance_transactions } = dispute;
  // One that began as an inquiry took its money later than it was opened.
  const [withdrawnAt] = balance_transactions.map((each) => each.created).sort((a, b) => a - b);
  return {
    id,
    kind: "dispute",
    cents: amount,
    at: fromSeconds(withdrawnAt ?? created),
    wasUndone: DISPUTES_IN_OUR_FAVOR.includes(status),
    isInquiry: status.startsWith("warning_") || status === "prevented",
  };
}

/**
 * Only what was paid back outside Stripe. A card's refund is counted from its charge, and credit to
 * the customer's balance lowers the next invoice instead.
 */
function takebackOfCreditNote(note: Stripe.CreditNote): Takeback {
  const recorded = note.refunds.filter(({ type }) => type === "payment_record_refund");
  const recordedCents = recorded.reduce((sum, refund) => sum + refund.amount_refunded, 0);
  return {
    id: note.id,
    kind: "refund",
    cents: (note.out_of_band_amount ?? 0) + recordedCents,
    at: fromSeconds(note.created),
    wasUndone: note.status === "void",
  };
}
