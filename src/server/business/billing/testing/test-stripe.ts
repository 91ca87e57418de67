import { startFakeStripe } from "@/cli/stripe/fake/fake-stripe";
import { DAY } from "@/server/platform/clock";
import { DEMO_KEYS } from "@/server/platform/settings";
import { setUpStripe } from "../catalog";
import { createStripe } from "../stripe";
import { reconcileJob } from "../sync/reconcile";
import { receiveWebhook } from "../sync/webhooks";

/** The pretend Stripe for one test school. It shares the school's clock, and sends no event unasked. */
export async function openTestStripe(clock, platformOf) {
  const fake = await startFakeStripe({
    clock,
    post: (init) => receiveWebhook(platformOf(), new Request("http://localhost/api/stripe", init)),
  });
  const sdk = createStripe({ ...DEMO_KEYS, demoUrl: fake.url });
  await setUpStripe(sdk);

  /** Presses a button on one of its pages, such as "card" on a checkout or an invoice. */
  function press(url, button) {
    const body = new URLSearchParams({ press: button });
    return fetch(url, { method: "POST", body, redirect: "manual" });
  }

  return {
    ...fake,
    sdk,
    press,
    /** Pays on a checkout or invoice page, and lets the events arrive. */
    async pay(url, way = "card") {
      await press(url, way);
      await fake.deliverEvents();
    },
    /** Moves the clock, and lets the events of renewals and late invoices arrive. */
    async passDays(days) {
      clock.advance(days * DAY);
      await fake.deliverEvents();
    },
    async reconcile() {
      const platform = platformOf();
      await reconcileJob.run(platform, {});
      await platform.jobs.drain(platform);
    },
  };
}
