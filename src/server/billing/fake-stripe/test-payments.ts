import { add, find, invalid, stamp, type Account } from "./account";
import type { PaymentMethod, WayToPay } from "./objects";
import { refund } from "./takebacks";
import { route, text, whole, type Route } from "./route";

const TEST_CARDS: Record<string, WayToPay> = {
  pm_card_visa: "card",
  pm_card_chargeCustomerFail: "declinedCard",
};

/** A test method's name is not an id: attaching it makes a new payment method. */
function attach(account: Account, customer: string, paysBy: WayToPay | undefined): PaymentMethod {
  if (!paysBy) throw invalid("No such PaymentMethod.", { code: "resource_missing" });
  return add(account.state.paymentMethods, {
    ...stamp(account, "payment_method", "pm"),
    customer: find(account.state.customers, customer).id,
    hidden: { paysBy },
  });
}

/** What a buyer or the dashboard would do, as test mode lets it be done by API. */
export const TEST_PAYMENT_ROUTES: Route[] = [
  route("POST /v1/payment_methods/:id/attach", { customer: text }, (account, { customer }, id) =>
    attach(account, customer, TEST_CARDS[id]),
  ),

  route("POST /v1/refunds", { charge: text, amount: whole.optional() }, (account, params) =>
    refund(account, find(account.state.charges, params.charge), params.amount),
  ),
];
