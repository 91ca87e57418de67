import fc from "fast-check";
import { expect, it } from "vitest";
import { changeWayToPay } from "@/cli/stripe/fake/subscriptions";
import {
  closeDispute,
  closeInquiry,
  creditInvoice,
  dispute,
  escalate,
  inquire,
  openDisputeOf,
  openInquiryOf,
  refund,
} from "@/cli/stripe/fake/takebacks";
import { DAY, MINUTE } from "@/server/platform/clock";
import { openShop } from "../testing/buyers";
import { EVENT_TYPES } from "./events";
import { reconcilePayerJob } from "./reconcile";
import { syncPayer } from "./sync";

const { school, stripe, person, affiliate, atStripe, planOf, mailTo } = await openShop();
const { platform, clock } = school;

const invoiceOf = ({ state }, { payment_intent }) =>
  state.invoices.find(
    ({ hidden }) => hidden.payments[0]?.payment.payment_intent === payment_intent,
  );

function keptOf(account, charge) {
  if (openDisputeOf(account, charge)) return 0;
  const { id } = invoiceOf(account, charge);
  const notes = account.state.creditNotes.filter(({ invoice }) => invoice === id);
  const byCheck = notes.reduce((sum, note) => sum + note.out_of_band_amount, 0);
  return charge.amount - charge.amount_refunded - byCheck;
}

const takesBack = (act) => (own, cents) => {
  const charge = own.charges.at(-1);
  const left = charge ? keptOf(own.account, charge) : 0;
  if (left > 0) act(own.account, charge, Math.min(cents, left));
};
const closes =
  (outcome) =>
  ({ account, charges }) => {
    const opened = charges.map((charge) => openDisputeOf(account, charge));
    const waiting = opened.find((each) => each?.status === "needs_response");
    if (waiting) closeDispute(account, waiting, outcome);
  };

const answersInquiry =
  (outcome) =>
  ({ account, charges }) => {
    const inquiry = charges.map((charge) => openInquiryOf(account, charge)).find(Boolean);
    if (inquiry) outcome(account, inquiry);
  };

/** All are done at Stripe, so that only events and the reconcile can tell us of them. */
const ACTIONS = {
  refund: takesBack(refund),
  dispute: takesBack((account, charge) => charge.disputed || dispute(account, charge)),
  inquire: takesBack((account, charge) => charge.disputed || inquire(account, charge)),
  escalate: answersInquiry(escalate),
  closeInquiry: answersInquiry(closeInquiry),
  creditByCheck: takesBack((account, charge, outOfBandCents) =>
    creditInvoice(account, invoiceOf(account, charge), { outOfBandCents }),
  ),
  creditToCard: takesBack((account, charge, cents) =>
    creditInvoice(account, invoiceOf(account, charge), { refund: refund(account, charge, cents) }),
  ),
  deleteCustomer: ({ customer }) =>
    customer.hidden.isDeleted || stripe.sdk.customers.del(customer.id),
  win: closes("won"),
  lose: closes("lost"),
  breakCard: ({ account, customer }) => changeWayToPay(account, customer, "declinedCard"),
  mendCard: ({ account, customer }) => changeWayToPay(account, customer, "card"),
  cancel: ({ subscriptions: [{ id, status }] }) =>
    status === "canceled" || stripe.sdk.subscriptions.update(id, { cancel_at_period_end: true }),
};

const RUNS = { seed: 14, numRuns: Number(process.env.BILLING_RUNS ?? 10) };

/** Picks from every event so far, sent or not: so some come twice, some late, and most never. */
const arrivals = fc.array(fc.nat(), { maxLength: 2 });

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), "dispute", "win", "inquire", "escalate"),
  cents: fc.integer({ min: 1, max: 700 }),
  thenDays: fc.constantFrom(0, 0, 10, 31),
  arrivals,
});

const stepsOf = (...actions) =>
  actions.map((action) => ({ action, cents: 150, thenDays: 0, arrivals: [5] }));

async function sendSome(events, buyer, picks) {
  const { customer, charges } = atStripe(buyer);
  const ids = [customer, ...charges].map(({ id }) => id);
  const belongsToCustomer = ({ type, data: { object } }) =>
    EVENT_TYPES.includes(type) && ids.includes(object.customer ?? object.charge ?? object.id);
  events.push(...stripe.takeEvents().filter(belongsToCustomer));
  const replies = await Promise.all(
    picks.map((pick) => stripe.sendEvent(events[pick % events.length])),
  );
  expect(replies.filter(({ ok }) => !ok)).toEqual([]);
}

async function newBuyer(way = "card") {
  const [shopper, referrer] = [await person(), await affiliate()];
  const choice = { plan: "player", interval: "month", code: referrer.code };
  await stripe.press((await shopper.api.billing.checkout(choice)).url, way);
  const payer = await platform.db.payer.findUnique({ where: { personId: shopper.id } });
  return { shopper, referrer, payer };
}

async function outcomeFor({ shopper, referrer }) {
  const { plan, subscription } = await shopper.api.billing.mine();
  const { entries, totals } = await referrer.api.affiliates.ledger();
  return { plan, subscription, entries, totals };
}

/** Worked out from the money alone. */
function commissionOwed(shopper) {
  const { account, charges } = atStripe(shopper);
  return charges.reduce((sum, charge) => sum + Math.round(keptOf(account, charge) / 4), 0);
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
      for (const { action, cents, thenDays, arrivals } of steps) {
        clock.advance(MINUTE);
        for (const { shopper } of twins) await ACTIONS[action](atStripe(shopper), cents);
        clock.advance(thenDays * DAY);
        await syncPayer(platform, prompt.payer);
        await sendSome(events, unlucky.shopper, arrivals);
      }

      await reconcilePayerJob.run(platform, unlucky.payer);
      const outcome = await outcomeFor(unlucky);
      expect(outcome).toEqual(await outcomeFor(prompt));
      expect(outcome.totals.pending + outcome.totals.approved).toBe(
        commissionOwed(unlucky.shopper),
      );
      for (const { reason } of outcome.entries) reasons.add(reason);
      for (const { shopper } of twins) atStripe(shopper).subscriptions[0].status = "canceled";
    },
  );

  const examples = [
    [stepsOf("inquire", "creditToCard", "escalate", "win")],
    [stepsOf("inquire", "creditByCheck", "closeInquiry", "deleteCustomer", "refund")],
  ];
  await fc.assert(property, { ...RUNS, examples });
  expect([...reasons].sort()).toEqual(["dispute", "disputeWon", "purchase", "refund", "renewal"]);
});

// The school acts at Stripe on these, so what happens depends on when it hears, and twins would differ.
it("takes no money for nothing and strands no buyer, whenever it hears of a failed payment", async () => {
  const invoicesOf = ({ account, customer }) =>
    account.state.invoices.filter((invoice) => invoice.customer === customer.id);
  /** The daily job, made to pass over the buyers of earlier cases. */
  async function reconcile({ customer }) {
    const where = { customerId: { not: customer.id } };
    await platform.db.payer.updateMany({ where, data: { reconciledAt: clock.now() } });
    await stripe.reconcile();
  }
  const actions = {
    wait: () => {},
    mendCard: ACTIONS.mendCard,
    deleteCustomer: ACTIONS.deleteCustomer,
    reconcile,
    async payOldInvoice(atStripe) {
      const unpaid = invoicesOf(atStripe).find(({ status }) => status !== "paid");
      if (unpaid?.hosted_invoice_url) await stripe.press(unpaid.hosted_invoice_url, "card");
    },
  };
  const story = fc.record({
    way: fc.constantFrom("card", "card", "failingBankDebit"),
    givesUpAs: fc.constantFrom("canceled", "unpaid"),
    steps: fc.array(
      fc.record({
        afterDays: fc.constantFrom(4, 20, 55),
        action: fc.constantFrom(...Object.keys(actions), "payOldInvoice"),
        arrivals,
      }),
      { minLength: 1, maxLength: 4 },
    ),
  });

  const endings = new Set();
  const property = fc.asyncProperty(story, async ({ way, givesUpAs, steps }) => {
    stripe.account().state.givesUpAs = givesUpAs;
    const { shopper: buyer, referrer } = await newBuyer(way);
    if (way === "card") ACTIONS.breakCard(atStripe(buyer));
    const events = [];
    for (const { afterDays, action, arrivals } of steps) {
      clock.advance(afterDays * DAY);
      await actions[action](atStripe(buyer));
      await sendSome(events, buyer, arrivals);
    }
    await reconcile(atStripe(buyer));

    const [subscription] = atStripe(buyer).subscriptions;
    const invoices = invoicesOf(atStripe(buyer));
    const { totals } = await referrer.api.affiliates.ledger();
    expect(totals.pending + totals.approved).toBe(commissionOwed(buyer));
    expect(subscription.status).not.toBe("unpaid");
    if (subscription.status === "canceled") {
      const paidLate = invoices.some(
        ({ status_transitions: { paid_at } }) =>
          paid_at >= subscription.ended_at && clock.now() - paid_at * 1000 < 28 * DAY,
      );
      expect(await planOf(buyer)).toBe(paidLate ? "player" : "free");
      const isPayable = ({ status, attempt_count }) => status === "open" && attempt_count > 0;
      expect(invoices.filter(isPayable)).toEqual([]);
      await buyer.api.billing.checkout({ plan: "player", interval: "year" });
      endings.add(paidLate ? "paid late" : "ended");
    } else {
      expect(invoices.filter(({ status }) => status !== "void")).not.toEqual([]);
    }
    const firstFailed = /first payment/.test(subscription.cancellation_details.comment);
    expect(await mailTo(buyer, /bank payment/)).toHaveLength(firstFailed ? 1 : 0);
    if (firstFailed) endings.add("first payment failed");
    subscription.status = "canceled";
  });

  const only = (afterDays, action) => [{ afterDays, action, arrivals: [] }];
  const examples = [
    [{ way: "failingBankDebit", givesUpAs: "canceled", steps: only(4, "wait") }],
    [{ way: "card", givesUpAs: "unpaid", steps: only(95, "payOldInvoice") }],
  ];
  await fc.assert(property, { ...RUNS, examples });
  expect([...endings].sort()).toEqual(["ended", "first payment failed", "paid late"]);
});
