import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY, MINUTE } from "@/server/platform/clock";
import { closeDispute, dispute, openDisputeOf, refund } from "./fake-stripe/takebacks";
import { changeWayToPay } from "./fake-stripe/subscriptions";
import { reconcilePayerJob } from "./reconcile";
import { syncPayer } from "./sync";
import { openShop } from "./testing/buyers";

const { school, stripe, person, affiliate, atStripe } = await openShop();
const { platform, clock } = school;

const takesBack = (act) => (hers, cents) => {
  const charge = hers.charges.at(-1);
  const left = charge.amount - charge.amount_refunded;
  if (left > 0 && !openDisputeOf(hers.account, charge))
    act(hers.account, charge, Math.min(cents, left));
};
const closes =
  (outcome) =>
  ({ account, charges }) => {
    const opened = charges.map((charge) => openDisputeOf(account, charge));
    const waiting = opened.find((each) => each?.status === "needs_response");
    if (waiting) closeDispute(account, waiting, outcome);
  };

/** All are done at Stripe, so that only events and the reconcile can tell us of them. */
const DEEDS = {
  refund: takesBack(refund),
  dispute: takesBack((account, charge) => charge.disputed || dispute(account, charge)),
  win: closes("won"),
  lose: closes("lost"),
  breakCard: ({ account, customer }) => changeWayToPay(account, customer, "declinedCard"),
  mendCard: ({ account, customer }) => changeWayToPay(account, customer, "card"),
  cancel: ({ subscriptions: [{ id, status }] }) =>
    status === "canceled" || stripe.sdk.subscriptions.update(id, { cancel_at_period_end: true }),
};

const step = fc.record({
  deed: fc.constantFrom(...Object.keys(DEEDS), "refund", "dispute", "win"),
  cents: fc.integer({ min: 1, max: 700 }),
  thenDays: fc.constantFrom(0, 0, 10, 31),
  /** Picks from every event so far, sent or not: so some come twice, some late, and most never. */
  arrivals: fc.array(fc.nat(), { maxLength: 2 }),
});

async function newBuyer() {
  const [her, referrer] = [await person(), await affiliate()];
  const choice = { plan: "player", interval: "month", code: referrer.code };
  await stripe.press((await her.api.billing.checkout(choice)).url, "card");
  const payer = await platform.db.payer.findUnique({ where: { personId: her.id } });
  return { her, referrer, payer };
}

async function outcomeFor({ her, referrer }) {
  const { plan, subscription } = await her.api.billing.mine();
  const { entries, totals } = await referrer.api.affiliates.ledger();
  return { plan, subscription, entries, totals };
}

/** Worked out from the money alone. */
function commissionOwed(her) {
  const { account, charges } = atStripe(her);
  const kept = (charge) =>
    openDisputeOf(account, charge) ? 0 : charge.amount - charge.amount_refunded;
  return charges.reduce((sum, charge) => sum + Math.round(kept(charge) / 4), 0);
}

it("ends with the same access and ledger, however events are repeated, reordered or dropped", async () => {
  const reasons = new Set();
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 3, maxLength: 7 }),
    async (steps) => {
      // Twins do the same things at the same times. We hear of one's at once, and the other's by chance.
      const twins = [await newBuyer(), await newBuyer()];
      const [prompt, unlucky] = twins;
      const events = [];
      for (const { deed, cents, thenDays, arrivals } of steps) {
        clock.advance(MINUTE);
        for (const { her } of twins) await DEEDS[deed](atStripe(her), cents);
        clock.advance(thenDays * DAY);
        await syncPayer(platform, prompt.payer);

        const { customer, charges } = atStripe(unlucky.her);
        const ids = [customer, ...charges].map(({ id }) => id);
        const isHers = ({ data: { object } }) =>
          ids.includes(object.customer ?? object.charge ?? object.id);
        events.push(...stripe.takeEvents().filter(isHers));
        const replies = await Promise.all(
          arrivals.map((pick) => stripe.sendEvent(events[pick % events.length])),
        );
        expect(replies.filter(({ ok }) => !ok)).toEqual([]);
      }

      await reconcilePayerJob.run(platform, unlucky.payer);
      const outcome = await outcomeFor(unlucky);
      expect(outcome).toEqual(await outcomeFor(prompt));
      expect(outcome.totals.pending + outcome.totals.approved).toBe(commissionOwed(unlucky.her));
      for (const { reason } of outcome.entries) reasons.add(reason);
      for (const { her } of twins) atStripe(her).subscriptions[0].status = "canceled";
    },
  );

  await fc.assert(property, { seed: 14, numRuns: Number(process.env.BILLING_RUNS ?? 10) });
  expect([...reasons].sort()).toEqual(["dispute", "disputeWon", "purchase", "refund", "renewal"]);
});
