import Stripe from "stripe";
import { StartError } from "@/cli/start-error";
import { setUpStripe } from "@/server/business/billing/catalog";
import { createStripe } from "@/server/business/billing/stripe";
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
