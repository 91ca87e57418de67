import { StartError } from "@/cli/start-error";
import { priceId, setUpStripe } from "@/server/business/billing/catalog";
import { CASES } from "@/server/business/billing/check/cases";
import { reasonFor, runCase, type CaseOutcome } from "@/server/business/billing/check/check";
import { createStripe } from "@/server/business/billing/stripe";
import { systemClock } from "@/server/platform/clock";
import { isAppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import type { Environment } from "@/server/platform/setting-values";
import { DEMO_KEYS } from "@/server/platform/settings";
import { startFakeStripe } from "./fake/fake-stripe";
import { accountToCheck, type StripeAccount } from "./stripe-account";
import { withThrowawayPlatform } from "./throwaway-platform";

const EXIT_CODES = { agreed: 0, differed: 1, stopped: 130 };

type CheckOptions = { root: string; demoBilling: boolean };

/** Prints a line for each case, and gives the exit code. */
export async function stripeCheck(
  { root, demoBilling }: CheckOptions,
  environment: Environment,
): Promise<number> {
  const account = accountToCheck(environment, demoBilling);
  if (account) return checkAccount(root, account);

  const fake = await startFakeStripe({ clock: systemClock, post: async () => new Response() });
  try {
    const pretend = { secretKey: DEMO_KEYS.secretKey, demoUrl: fake.url };
    await setUpStripe(createStripe(pretend));
    return await checkAccount(root, pretend);
  } finally {
    await fake.stop();
  }
}

async function checkAccount(root: string, account: StripeAccount): Promise<number> {
  await priceId(createStripe(account), "player", "month").catch((error: unknown) => {
    throw new StartError(
      isAppError(error)
        ? "This account lacks Fourteen's prices. Run “fourteen stripe setup” with the same key first."
        : reasonFor(error),
    );
  });
  console.log(
    account.demoUrl
      ? "Checking billing against a pretend Stripe, which says nothing of the real one."
      : "Checking billing against Stripe's test mode. This takes some minutes.",
  );
  // The check takes no events, so it needs no webhook's secret.
  const billing = { ...account, webhookSecret: "", collectsTax: false };
  return withThrowawayPlatform(root, billing, (platform) =>
    untilInterrupted((signal) => runCases(platform, signal)),
  );
}

/** Repeats are ignored, since npm and the terminal each send one. */
async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  const stopping = new AbortController();
  function stop(): void {
    if (!stopping.signal.aborted) console.log("Stopping, once the sample buyer is removed.");
    stopping.abort();
  }
  for (const name of signals) process.on(name, stop);
  try {
    return await work(stopping.signal);
  } finally {
    for (const name of signals) process.off(name, stop);
  }
}

async function runCases(platform: Platform, signal: AbortSignal): Promise<number> {
  let passed = 0;
  for (const each of CASES) {
    const outcome = await runCase(platform, each, signal);
    const verdict = verdictOn(outcome);
    console.log(`${verdict.padEnd(8)}${each.name}`);
    for (const line of [...outcome.problems, ...outcome.leftBehind])
      console.log(`          ${line}`);
    if (signal.aborted) return EXIT_CODES.stopped;
    if (verdict === "ok") passed += 1;
  }
  console.log(`${passed} of ${CASES.length} cases went as expected.`);
  return passed === CASES.length ? EXIT_CODES.agreed : EXIT_CODES.differed;
}

function verdictOn({ problems, leftBehind, wasStopped }: CaseOutcome): string {
  if (problems.length > 0 || leftBehind.length > 0) return "FAILED";
  return wasStopped ? "stopped" : "ok";
}
