import { z } from "zod";
import { add, find, findCustomer, invalid, newId, stamp, type Account } from "./account";
import type { PaymentMethod, WayToPay } from "./objects";
import { route, text, whole, type Route } from "./route";
import { refund } from "./takebacks";

const TEST_CARDS: Record<string, WayToPay> = {
  pm_card_visa: "card",
  pm_card_chargeCustomerFail: "declinedCard",
};

/** A test method's name is not an id: attaching it makes a new payment method. */
function attach(account: Account, customer: string, paysBy: WayToPay | undefined): PaymentMethod {
  if (!paysBy) throw invalid("No such PaymentMethod.", { code: "resource_missing" });
  return add(account.state.paymentMethods, {
    ...stamp(account, "payment_method", "pm"),
    customer: findCustomer(account, customer).id,
    hidden: { paysBy },
  });
}

/** What a buyer or the dashboard would do, as test mode lets it be done by API. */
export const TEST_PAYMENT_ROUTES: Route[] = [
  route("POST /v1/payment_methods/:id/attach", { customer: text }, (account, { customer }, id) =>
    attach(account, customer, TEST_CARDS[id]),
  ),

  route(
    "POST /v1/setup_intents",
    {
      customer: text,
      allowed_payment_method_types: z.tuple([z.literal("us_bank_account")]),
      payment_method: z.literal("pm_usBankAccount_insufficientFunds"),
      mandate_data: z.strictObject({
        customer_acceptance: z.strictObject({ type: z.literal("offline") }),
      }),
      confirm: z.literal("true"),
    },
    (account, { customer }) =>
      add(account.state.setupIntents, {
        ...stamp(account, "setup_intent", "seti"),
        customer: findCustomer(account, customer).id,
        payment_method: newId("pm"),
        status: "requires_action",
      }),
  ),

  route(
    "POST /v1/setup_intents/:id/verify_microdeposits",
    { descriptor_code: z.literal("SM11AA") },
    (account, _, id) => {
      const intent = find(account.state.setupIntents, id);
      attach(account, intent.customer, "failingBankDebit").id = intent.payment_method;
      intent.status = "succeeded";
      return intent;
    },
  ),

  route("POST /v1/refunds", { charge: text, amount: whole.optional() }, (account, params) =>
    refund(account, find(account.state.charges, params.charge), params.amount),
  ),
];
