import { found } from "@/server/platform/errors";
import { idOf } from "../stripe";
import type { Buyer } from "./buyer";

/** Stripe's test cards. The second can be saved, and is declined at every charge. */
const TEST_CARDS = { good: "pm_card_visa", declined: "pm_card_chargeCustomerFail" };
const EMPTY_TEST_BANK_ACCOUNT = "pm_usBankAccount_insufficientFunds";
const TEST_MICRODEPOSIT_CODE = "SM11AA";

export async function saveCard(buyer: Buyer, card: keyof typeof TEST_CARDS): Promise<void> {
  const customer = buyer.payer.customerId;
  const { id } = await buyer.stripe.paymentMethods.attach(TEST_CARDS[card], { customer });
  await makeDefault(buyer, id);
}

/** Unlike a card, a bank account needs a mandate, and must be verified before it is debited. */
export async function saveEmptyBankAccount(buyer: Buyer): Promise<void> {
  const { setupIntents } = buyer.stripe;
  const { id, status, payment_method } = await setupIntents.create({
    customer: buyer.payer.customerId,
    allowed_payment_method_types: ["us_bank_account"],
    payment_method: EMPTY_TEST_BANK_ACCOUNT,
    mandate_data: { customer_acceptance: { type: "offline" } },
    confirm: true,
  });
  if (status === "requires_action") {
    await setupIntents.verifyMicrodeposits(id, { descriptor_code: TEST_MICRODEPOSIT_CODE });
  }
  await makeDefault(buyer, found(idOf(payment_method), "bank account"));
}

async function makeDefault({ stripe, payer }: Buyer, paymentMethodId: string): Promise<void> {
  await stripe.customers.update(payer.customerId, {
    invoice_settings: { default_payment_method: paymentMethodId },
  });
}
