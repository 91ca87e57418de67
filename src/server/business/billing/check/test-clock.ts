import type Stripe from "stripe";
import type { Clock } from "@/server/platform/clock";
import { fromSeconds, toSeconds } from "../stripe";
import { readUntil } from "./wait";

/** Time for one customer at Stripe, which the school follows too. */
export type StripeTestClock = Clock & {
  id: string;
  /** Resolves once Stripe has done all that falls due by then. */
  advanceTo(time: Date): Promise<void>;
  /** Stripe deletes the clock's customer and subscriptions with it. */
  remove(): Promise<void>;
};

export async function startTestClock(
  stripe: Stripe,
  name: string,
  start: Date,
  signal: AbortSignal,
): Promise<StripeTestClock> {
  const clocks = stripe.testHelpers.testClocks;
  let latest: Stripe.TestHelpers.TestClock = await clocks.create({
    name,
    frozen_time: toSeconds(start),
  });
  const { id } = latest;

  function atRest(stop?: AbortSignal): Promise<Stripe.TestHelpers.TestClock> {
    return readUntil(
      () => clocks.retrieve(id),
      ({ status }) => status !== "advancing",
      stop,
    );
  }

  return {
    id,
    now: () => fromSeconds(latest.frozen_time),
    async advanceTo(time) {
      await clocks.advance(id, { frozen_time: toSeconds(time) });
      latest = await atRest(signal);
      if (latest.status !== "ready") {
        throw new Error(`Stripe's test clock did not finish advancing: it is "${latest.status}".`);
      }
    },
    async remove() {
      await atRest();
      await clocks.del(id);
    },
  };
}
