import { StartError } from "@/cli/start-error";
import type { Environment } from "@/server/platform/setting-values";
import {
  DEMO_KEYS,
  DEMO_WITH_KEYS,
  demoBillingUrl,
  type BillingSettings,
} from "@/server/platform/settings";

export type StripeAccount = Pick<BillingSettings, "secretKey" | "demoUrl">;

/** Needs only the secret key: the webhook's secret does not exist until its endpoint is added. */
export function stripeAccountIn(environment: Environment): StripeAccount | null {
  const secretKey = environment.STRIPE_SECRET_KEY?.trim();
  const demoUrl = environment.DEMO_BILLING_URL?.trim();
  if (secretKey && demoUrl) throw new StartError(DEMO_WITH_KEYS);
  if (secretKey) return { secretKey, demoUrl: null };
  if (!demoUrl) return null;
  const { error } = demoBillingUrl.safeParse(demoUrl);
  if (error) throw new StartError(`DEMO_BILLING_URL ${error.issues[0]?.message}.`);
  return { secretKey: DEMO_KEYS.secretKey, demoUrl };
}

/** Null when the check is to start a pretend Stripe of its own. */
export function accountToCheck(
  environment: Environment,
  demoBilling: boolean,
): StripeAccount | null {
  const account = stripeAccountIn(environment);
  if (demoBilling) {
    if (account && !account.demoUrl) throw new StartError(DEMO_WITH_KEYS);
    return null;
  }
  if (!account) {
    throw new StartError(
      "Set STRIPE_SECRET_KEY to a test key, which begins sk_test_. With no key, add --demo-billing to try the check on a pretend Stripe.",
    );
  }
  if (!/^[sr]k_test_\w+$/.test(account.secretKey)) {
    const kind = account.secretKey.includes("k_live_") ? "a live key" : "not a secret test key";
    throw new StartError(
      `STRIPE_SECRET_KEY is ${kind}. The check makes purchases and refunds, so it needs a key that begins sk_test_. Nothing was sent to Stripe.`,
    );
  }
  return account;
}
