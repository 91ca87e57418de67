import { add, emit, find, invalid, stamp, type Account } from "./account";
import type { Charge, CreditNote, Dispute, Invoice, Refund } from "./objects";

export function openDisputeOf({ state }: Account, charge: Charge): Dispute | undefined {
  return state.disputes.find(
    (each) => each.charge === charge.id && ["needs_response", "lost"].includes(each.status),
  );
}

export function openInquiryOf({ state }: Account, charge: Charge): Dispute | undefined {
  return state.disputes.find(
    (each) => each.charge === charge.id && each.status === "warning_needs_response",
  );
}

export function refund(account: Account, charge: Charge, cents?: number): Refund {
  const left = charge.paid ? charge.amount - charge.amount_refunded : 0;
  const amount = cents ?? left;
  if (openDisputeOf(account, charge)) {
    throw invalid("A disputed charge cannot be refunded.", { code: "charge_disputed" });
  }
  if (amount < 1 || amount > left) throw invalid(`Only ${left} cents are left to refund.`);

  charge.amount_refunded += amount;
  charge.refunded = charge.amount_refunded === charge.amount;
  emit(account, "charge.refunded", charge);
  const made = { ...stamp(account, "refund", "re"), charge: charge.id, amount };
  return add(account.state.refunds, { ...made, status: "succeeded" });
}

/** An inquiry is a bank's question, and moves no money. */
export function inquire(account: Account, charge: Charge): Dispute {
  if (!charge.paid || charge.disputed) throw invalid("That charge cannot be disputed.");
  charge.disputed = true;
  const opened = add(account.state.disputes, {
    ...stamp(account, "dispute", "du"),
    charge: charge.id,
    amount: charge.amount,
    status: "warning_needs_response",
    balance_transactions: [],
  });
  emit(account, "charge.dispute.created", opened);
  return opened;
}

export function escalate(account: Account, inquiry: Dispute): Dispute {
  inquiry.status = "needs_response";
  inquiry.balance_transactions.push({ amount: -inquiry.amount, created: account.now });
  emit(account, "charge.dispute.updated", inquiry);
  emit(account, "charge.dispute.funds_withdrawn", inquiry);
  return inquiry;
}

export function closeInquiry(account: Account, inquiry: Dispute): void {
  inquiry.status = "warning_closed";
  emit(account, "charge.dispute.closed", inquiry);
}

/** A bank may dispute the whole of a charge, even one that was partly refunded. */
export function dispute(account: Account, charge: Charge): Dispute {
  return escalate(account, inquire(account, charge));
}

export function closeDispute(account: Account, opened: Dispute, outcome: "won" | "lost"): void {
  if (opened.status !== "needs_response") throw invalid("That dispute is already closed.");
  opened.status = outcome;
  if (outcome === "won") {
    opened.balance_transactions.push({ amount: opened.amount, created: account.now });
  }
  emit(account, "charge.dispute.closed", opened);
}

/** How a paid invoice's credit note is settled, in any mixture. */
type Settlement = { refund?: Refund; outOfBandCents?: number; balanceCents?: number };

export function creditInvoice(
  account: Account,
  invoice: Invoice,
  { refund, outOfBandCents = 0, balanceCents = 0 }: Settlement,
): CreditNote {
  if (invoice.status !== "paid") throw invalid("The pretend Stripe credits only paid invoices.");
  const amount = (refund?.amount ?? 0) + outOfBandCents + balanceCents;
  invoice.post_payment_credit_notes_amount += amount;
  find(account.state.customers, invoice.customer).balance -= balanceCents;
  const note = add(account.state.creditNotes, {
    ...stamp(account, "credit_note", "cn"),
    customer: invoice.customer,
    invoice: invoice.id,
    status: "issued",
    amount,
    post_payment_amount: amount,
    out_of_band_amount: outOfBandCents || null,
    refunds: (refund ? [refund] : []).map(({ id, amount }) => ({
      type: "refund",
      refund: id,
      amount_refunded: amount,
      payment_record_refund: null,
    })),
  });
  emit(account, "credit_note.created", note);
  return note;
}
