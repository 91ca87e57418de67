import type { Buyer } from "./buyer";

/** Stripe's test cards. The second can be saved, and is declined at every charge. */
const TEST_CARDS = { good: "pm_card_visa", declined: "pm_card_chargeCustomerFail" };

export async function saveCard(buyer: Buyer, card: keyof typeof TEST_CARDS): Promise<void> {
  const customer = buyer.payer.customerId;
  const { id } = await buyer.stripe.paymentMethods.attach(TEST_CARDS[card], { customer });
  await makeDefault(buyer, id);
}

async function makeDefault({ stripe, payer }: Buyer, paymentMethodId: string): Promise<void> {
  await stripe.customers.update(payer.customerId, {
    invoice_settings: { default_payment_method: paymentMethodId },
  });
}
