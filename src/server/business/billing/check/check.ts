import Stripe from "stripe";
import { billingSettings } from "@/server/platform/billing-settings";
import type { Platform } from "@/server/platform/platform";
import { closeCheckouts } from "../checkout";
import { createStripe } from "../stripe";
import { billingStateOf } from "./billing-state";
import { makeBuyer, type Buyer } from "./buyer";
import type { Case, CaseContext } from "./cases";
import { differences } from "./differences";
import { startTestClock, type StripeTestClock } from "./test-clock";

export type CaseOutcome = {
  /** Each difference from what was expected, and any error that ended the case. */
  problems: string[];
  wasStopped: boolean;
  /** What could not be removed from Stripe. */
  leftBehind: string[];
};

/**
 * Takes a new buyer through one case with the school's own billing code, and then removes the buyer
 * from Stripe, however the case ended. It writes to the platform's database, so use a throwaway one.
 */
export async function runCase(
  platform: Platform,
  { name, run }: Case,
  signal: AbortSignal,
): Promise<CaseOutcome> {
  const stripe = createStripe(billingSettings(platform));
  const problems: string[] = [];
  let wasStopped = false;
  let clock: StripeTestClock | undefined;
  let buyer: Buyer | undefined;
  try {
    clock = await startTestClock(stripe, `Fourteen: ${name}`, platform.clock.now(), signal);
    buyer = await makeBuyer(platform, stripe, clock);
    await run(trialOf(buyer, signal, problems));
  } catch (error) {
    wasStopped = signal.aborted;
    if (!wasStopped) problems.push(reasonFor(error));
  }

  const leftBehind: string[] = [];
  if (buyer) {
    const { customerId } = buyer.payer;
    await closeCheckouts(stripe, buyer.payer).catch((error: unknown) => {
      leftBehind.push(`A Checkout of ${customerId} may be open for a day. ${reasonFor(error)}`);
    });
  }
  await clock?.remove().catch((error: unknown) => {
    leftBehind.push(`Delete the test clock ${clock.id} in Stripe's dashboard. ${reasonFor(error)}`);
  });
  return { problems, wasStopped, leftBehind };
}

function trialOf(buyer: Buyer, signal: AbortSignal, problems: string[]): CaseContext {
  const compare: CaseContext["compare"] = (moment, came, expected) => {
    problems.push(...differences(moment, came, expected));
    signal.throwIfAborted();
  };
  return {
    buyer,
    signal,
    compare,
    async expectBillingState(moment, expected) {
      compare(moment, await billingStateOf(buyer), expected);
    },
  };
}

/** Stripe's own words, where a buyer would be given an apology. */
export function reasonFor(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof Stripe.errors.StripeConnectionError) {
    return `Stripe could not be reached: ${error.message}`;
  }
  if (error instanceof Stripe.errors.StripeError) return `Stripe refused: ${error.message}`;
  return error.cause instanceof Stripe.errors.StripeError ? reasonFor(error.cause) : error.message;
}
