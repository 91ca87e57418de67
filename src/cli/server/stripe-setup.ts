import Stripe from "stripe";
import { setUpStripe } from "@/server/billing/catalog";
import { createStripe } from "@/server/billing/stripe";
import { StartError } from "./start-error";
import { stripeAccountIn } from "./stripe-account";

export async function stripeSetup(environment: NodeJS.ProcessEnv): Promise<string> {
  const account = stripeAccountIn(environment);
  if (!account) {
    throw new StartError("Set STRIPE_SECRET_KEY to your Stripe account's secret key first.");
  }
  try {
    const steps = await setUpStripe(createStripe(account));
    return steps.map(({ thing, wasMade }) => `${wasMade ? "Made" : "Kept"} ${thing}`).join("\n");
  } catch (error) {
    if (!(error instanceof Stripe.errors.StripeError)) throw error;
    throw new StartError(`Stripe refused: ${error.message}`);
  }
}
