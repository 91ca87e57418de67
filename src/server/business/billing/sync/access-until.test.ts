import { expect, it } from "vitest";
import { accessUntil } from "./access-until";

const PAID_UP = {
  status: "active",
  byInvoice: false,
  renews: true,
  periodEnd: new Date("2027-06-01"),
  overdueSince: null,
  hasBeenPaid: true,
  wasPaidAfterEnding: false,
  endedForNonpayment: false,
};
const LATE = { overdueSince: new Date("2027-05-01") };
const UNPAID_INVOICE = { ...LATE, byInvoice: true, hasBeenPaid: false };

it.each([
  [{}, "2027-06-15"],
  [{ renews: false }, "2027-06-01"],
  [{ status: "trialing", hasBeenPaid: false }, "2027-06-15"],
  [{ hasBeenPaid: false }, null],
  [{ ...LATE, status: "past_due" }, "2027-05-15"],
  [{ ...LATE, status: "unpaid" }, "2027-05-15"],
  [{ ...LATE, status: "canceled", endedForNonpayment: true }, "2027-05-15"],
  ...["incomplete", "incomplete_expired", "canceled", "paused", "new"].map((status) => [
    { status },
    null,
  ]),
  [{ status: "canceled", renews: false, wasPaidAfterEnding: true }, "2027-06-01"],
  [{ ...UNPAID_INVOICE, status: "past_due" }, "2027-06-15"],
  [{ ...UNPAID_INVOICE, status: "unpaid" }, "2027-06-15"],
  [{ ...UNPAID_INVOICE, status: "canceled", endedForNonpayment: true }, "2027-06-01"],
  [{ ...UNPAID_INVOICE, status: "canceled" }, null],
])("%j gives access until %s", (difference, until) => {
  expect(accessUntil({ ...PAID_UP, ...difference })).toEqual(until && new Date(until));
});
