import { afterAll, afterEach, describe, expect, it } from "vitest";
import { startFakeStripe } from "@/cli/stripe/fake/fake-stripe";
import { DEMO_KEYS } from "@/server/platform/settings";
import { openSchool } from "@/server/testing/school";
import { setUpStripe } from "../catalog";
import { createStripe } from "../stripe";
import { CASES } from "./cases";
import { runCase } from "./check";

let meddle;
const fake = await startFakeStripe({
  clock: { now: () => new Date("2027-03-02T15:00:00Z") },
  post: async () => new Response(),
  onChange: (state) => meddle?.(state),
});
await setUpStripe(createStripe({ ...DEMO_KEYS, demoUrl: fake.url }));
const school = await openSchool({ environment: { DEMO_BILLING_URL: fake.url } });

afterAll(() => fake.stop());
afterEach(() => {
  meddle = undefined;
  fake.breakCalls(null);
});

function run(name, signal = new AbortController().signal) {
  const chosen = CASES.find((each) => each.name === name);
  return runCase(school.platform, chosen, signal);
}

function expectNothingLeft() {
  const { testClocks, customers, subscriptions, checkouts } = fake.account().state;
  const open = checkouts.filter(({ status }) => status === "open");
  expect([...testClocks, ...customers, ...subscriptions, ...open]).toEqual([]);
}

function acceptEveryCard({ customers }) {
  for (const { hidden } of customers) hidden.paysBy &&= "card";
}

const MISBEHAVIORS = {
  "Purchase with an affiliate's code": {
    meddle({ subscriptions }) {
      for (const subscription of subscriptions) subscription.metadata = {};
    },
    problem: "After paying, commission: expected $11.03, got $0.00",
  },
  "Renewal after a month": {
    meddle({ subscriptions }) {
      for (const { hidden } of subscriptions) hidden.discount = null;
    },
    problem: "After the renewal, paid: expected $5.40 and $5.40, got $5.40 and $6.00",
  },
  "Upgrade from monthly to yearly": {
    meddle({ subscriptions }) {
      const items = subscriptions.flatMap(({ items }) => items.data);
      for (const item of items) item.current_period_end = Date.parse("2027-04-02T15:00Z") / 1000;
    },
    problem:
      "After the upgrade, term ends: expected 2028-03-18T03:00:00.000Z, got 2027-04-02T15:00:00.000Z",
  },
  "Upgrade from Player to Teacher": {
    meddle({ invoices }) {
      if (invoices[1]) invoices[1].amount_due = 1710;
    },
    problem: "After the upgrade, paid: expected $5.40 and $5.85, got $5.40 and $17.10",
  },
  "Upgrade with a declined card": {
    meddle: acceptEveryCard,
    problem: "On upgrading, answer: expected declined, got accepted",
  },
  "Failed renewal, then a new card": {
    meddle({ subscriptions, invoices }) {
      if (invoices[1]?.status === "paid") subscriptions[0].status = "past_due";
    },
    problem: "After paying, status: expected active, got past_due",
  },
  "Failed renewal, never paid": {
    meddle: acceptEveryCard,
    problem: "After the grace, plan: expected free, got player",
  },
  "Failed first bank debit": {
    meddle({ customers }) {
      for (const { hidden } of customers) hidden.paysBy &&= "bankDebit";
    },
    problem: "At Stripe, invoice: expected void, got paid",
  },
  "Refund of half, then the rest": {
    meddle(state) {
      state.refunds = [];
    },
    problem: "After refunding half, refunded: expected $22.05, got $0.00",
  },
};

describe.each(CASES.map(({ name }) => name))("%s", (name) => {
  it("goes as expected, and leaves nothing in Stripe and no mail", async () => {
    expect(await run(name)).toEqual({ problems: [], wasStopped: false, leftBehind: [] });
    expectNothingLeft();
    await school.runJobs();
    expect(school.mailbox.unread).toEqual([]);
  });

  it("catches a Stripe that behaves otherwise", async () => {
    meddle = MISBEHAVIORS[name].meddle;
    expect((await run(name)).problems).toContain(MISBEHAVIORS[name].problem);
    expectNothingLeft();
  });
});

describe("a case that can't finish", () => {
  it("gives Stripe's own words for a refusal, and closes its Checkout", async () => {
    fake.breakCalls(/payment_methods/);
    const { problems } = await run("Purchase with an affiliate's code");
    expect(problems).toEqual(["Stripe refused: The pretend Stripe is down."]);
    expectNothingLeft();
  });

  it("gives them too where a buyer would get an apology", async () => {
    fake.breakCalls(/create_preview/);
    const { problems } = await run("Upgrade from monthly to yearly");
    expect(problems).toEqual(["Stripe refused: The pretend Stripe is down."]);
  });

  it("is stopped while its clock is advancing, and still removes it", async () => {
    const stopping = new AbortController();
    meddle = ({ testClocks }) => testClocks[0]?.status === "advancing" && stopping.abort();
    const outcome = await run("Renewal after a month", stopping.signal);
    expect(outcome).toEqual({ problems: [], wasStopped: true, leftBehind: [] });
    expectNothingLeft();
  });

  it("names the clock that it could not remove", async () => {
    fake.breakCalls(/DELETE .*test_clocks/);
    const { leftBehind } = await run("Refund of half, then the rest");
    const [{ id }] = fake.account().state.testClocks;
    expect(leftBehind).toEqual([expect.stringContaining(`Delete the test clock ${id}`)]);
    fake.breakCalls(null);
    await createStripe({ ...DEMO_KEYS, demoUrl: fake.url }).testHelpers.testClocks.del(id);
  });
});
