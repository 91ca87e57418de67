import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { dispute } from "@/cli/stripe/fake/takebacks";
import { DAY, HOUR } from "@/server/platform/clock";
import { openShop } from "../testing/buyers";
import { EVENT_TYPES } from "./events";

const { school, stripe, person, affiliate, buy, planOf, atStripe, mailTo } = await openShop();
const { platform, clock } = school;
const { db } = platform;

const READS_OF_A_SYNC = 4;

async function readsOf(work) {
  const before = stripe.reads();
  await work();
  return stripe.reads() - before;
}

/** No event is delivered in these tests. */
function reconcileAfter(days) {
  clock.advance(days * DAY);
  return readsOf(stripe.reconcile);
}

async function settledBuyer(choice) {
  const buyer = await buy(await person(), choice);
  clock.advance(2 * HOUR);
  await stripe.reconcile();
  return buyer;
}

const cancelAtStripe = (buyer) =>
  stripe.sdk.subscriptions.cancel(atStripe(buyer).subscriptions[0].id);

it("reads the list of events, and only those payers whom it names", async () => {
  const buyers = [];
  for (let count = 0; count < 5; count += 1) buyers.push(await settledBuyer());
  expect(await reconcileAfter(1)).toBe(1);

  await cancelAtStripe(buyers[0]);
  expect(await reconcileAfter(1)).toBe(1 + READS_OF_A_SYNC);
  expect(await planOf(buyers[0])).toBe("free");
  expect(await reconcileAfter(1)).toBe(1);
});

it("reads no more for a buyer of three years than for a new one", async () => {
  const buyer = await buy(await person(), { interval: "month" });
  clock.advance(3 * 365 * DAY);
  expect(await readsOf(() => buyer.api.billing.refresh())).toBe(READS_OF_A_SYNC);
  expect(atStripe(buyer).charges.length).toBeGreaterThan(35);
});

it("catches a lost dispute, which names no customer", async () => {
  const referrer = await affiliate();
  const buyer = await settledBuyer({ code: referrer.code });
  dispute(stripe.account(), atStripe(buyer).charges[0]);
  await reconcileAfter(1);
  expect((await referrer.api.affiliates.ledger()).totals.pending).toBe(0);
});

it.each([10, 45])("catches up after the school was off for %i days", async (days) => {
  const buyer = await settledBuyer();
  await cancelAtStripe(buyer);
  await reconcileAfter(days);
  expect(await planOf(buyer)).toBe("free");
});

it("catches up after a backup is restored", async () => {
  const buyer = await settledBuyer();
  const { subscriptions, ...payer } = await db.payer.findUnique({
    where: { personId: buyer.id },
    include: { subscriptions: true },
  });
  await cancelAtStripe(buyer);
  await reconcileAfter(1);
  await reconcileAfter(1);

  await db.payer.update({ where: { id: payer.id }, data: payer });
  await db.subscription.update({ where: { id: subscriptions[0].id }, data: subscriptions[0] });
  expect(await planOf(buyer)).toBe("player");
  await reconcileAfter(1);
  expect(await planOf(buyer)).toBe("free");
});

it("warns of a renewal though nothing has changed, and then leaves that payer alone", async () => {
  const buyer = await settledBuyer();
  await reconcileAfter(320);
  await reconcileAfter(20);
  expect(await mailTo(buyer, /renews on/)).toHaveLength(1);
  expect(await reconcileAfter(1)).toBe(1);
});

it("answers an event that it has no use for without asking Stripe, so it can't fail", async () => {
  await buy(await person());
  const event = stripe.takeEvents().find(({ type }) => type === "invoice.created");
  stripe.breakCalls(/./);
  expect((await stripe.sendEvent(event)).status).toBe(200);
});

it("lists in the manual just the events that it acts on", () => {
  const manual = readFileSync("docs/reference/billing.md", "utf8");
  const [, section] = manual.split("### The events to send");
  const listed = section.split("```")[1].split(/\s+/).slice(1, -1);
  expect(listed).toEqual(EVENT_TYPES);
});

it("reads a payer again the next day, if Stripe failed", async () => {
  const buyer = await settledBuyer();
  await cancelAtStripe(buyer);
  stripe.breakCalls(/invoices/);
  await expect(reconcileAfter(1)).rejects.toThrow(/payment service/);
  expect(await planOf(buyer)).toBe("player");
  stripe.breakCalls(null);
  await reconcileAfter(1);
  expect(await planOf(buyer)).toBe("free");
});
