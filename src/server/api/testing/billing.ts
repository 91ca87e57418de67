const nothing = () => undefined;
const choice = () => ({ plan: "player", interval: "year", pricedAt: "2027-03-02T15:00:00Z" });
const code = () => ({ code: "SAMPLE" });
const details = () => ({ audience: "Sample audience", payTo: "Sample address" });
const batch = () => ({ month: "2027-03" });

export const BILLING_FOR_ANYONE = ["billing.prices", "affiliates.terms", "affiliates.link"];

export const BILLING_FOR_ANY_PERSON = {
  "billing.mine": nothing,
  "billing.unreachablePlan": nothing,
  "billing.hasReviews": nothing,
  "affiliates.ledger": nothing,
};

export const BILLING_FOR_OPERATORS = {
  "billing.failedEvents": nothing,
  "affiliates.program": nothing,
};

/** Needs a session and a school that sells plans, and takes no id of anyone else's. */
export const BUYERS = {
  "billing.checkout": choice,
  "billing.checkedOut": nothing,
  "billing.setAddress": () => ({ email: "sample@example.org" }),
  "billing.refresh": nothing,
  "billing.previewUpgrade": choice,
  "billing.upgrade": choice,
  "billing.cancel": nothing,
  "billing.resume": nothing,
  "billing.portal": nothing,
  "affiliates.visit": code,
  "affiliates.join": details,
  "affiliates.chooseCode": code,
  "affiliates.setPayTo": details,
};

/** For the operator of a school that sells plans. */
export const SELLERS = {
  "billing.retryEvent": () => ({ eventId: "evt_sample" }),
  "affiliates.decide": () => ({ affiliateId: "sample", decision: "approved" }),
  "affiliates.makeBatch": nothing,
  "affiliates.batchFile": batch,
  "affiliates.markBatchPaid": batch,
};
