import { describe, expect, it } from "vitest";
import { changeWayToPay } from "@/cli/stripe/fake/subscriptions";
import { sampleOrganization } from "@/server/business/organizations/testing/sample-organization";
import { openShop } from "./testing/buyers";

const { school, stripe, operator, person, staySignedIn, buy, mailTo } = await openShop();
const { db } = school.platform;

async function daysPass(days) {
  await stripe.passDays(days);
  await stripe.reconcile();
}

async function openCenter(options = {}) {
  const center = await sampleOrganization(school, options);
  const { owner, ours } = center;
  await staySignedIn(owner);
  return {
    ...center,
    book: () => owner.api.orders.overview(ours),
    customerId: async () => (await db.payer.findFirst({ where: ours })).customerId,
    async buyLicenses(way) {
      const { url } = await owner.api.orders.buyByCard({
        ...ours,
        licenses: 10,
        email: owner.email,
      });
      await stripe.pay(url, way);
    },
  };
}

describe("a renewal letter", () => {
  const letters = async (buyer) => (await mailTo(buyer, /renews on/)).map(({ text }) => text);

  it("is followed by one with the new amount after an upgrade", async () => {
    const buyer = await buy(await person());
    await daysPass(340);
    const choice = { plan: "teacher", interval: "year" };
    const { pricedAt } = await buyer.api.billing.previewUpgrade(choice);
    await buyer.api.billing.upgrade({ ...choice, pricedAt });
    await daysPass(1);
    await daysPass(1);
    expect(await letters(buyer)).toEqual([
      expect.stringContaining("$49.00"),
      expect.stringContaining("$190.00"),
    ]);
  });

  it("goes again when a canceled plan is kept, so the last letter doesn't say canceled", async () => {
    const buyer = await buy(await person());
    await daysPass(340);
    await buyer.api.billing.cancel();
    await buyer.api.billing.resume();
    await daysPass(1);
    await daysPass(1);
    expect(await letters(buyer)).toHaveLength(2);
  });
});

describe("a plan whose first bank debit is on its way", () => {
  it("shows that it has been canceled, and can be kept", async () => {
    const buyer = await buy(await person(), {}, "bankDebit");
    const shown = async () => (await buyer.api.billing.mine()).subscription;
    await buyer.api.billing.cancel();
    expect(await shown()).toMatchObject({ stage: "awaitingPayment", isCanceled: true });
    await buyer.api.billing.resume();
    expect(await shown()).toMatchObject({ stage: "awaitingPayment", isCanceled: false });
  });
});

describe("a closed organization", () => {
  it("gets no letter when the year that Stripe gave up on runs out", async () => {
    const { owner, ours, order, customerId } = await openCenter();
    const contact = { email: "closed-center@example.org" };
    await operator.api.operator.approveOrder(await order(40, { billingEmail: contact.email }));
    const customer = await customerId();
    const held = stripe.account().state.subscriptions.find((each) => each.customer === customer);
    await stripe.sdk.subscriptions.cancel(held.id);
    held.cancellation_details.reason = "payment_failed";
    await daysPass(1);

    await owner.api.organizations.close({ ...ours, confirmation: "close" });
    await daysPass(370);
    expect(await mailTo(contact, /./)).toMatchObject([
      { subject: expect.stringContaining("Your plan ends on") },
      { subject: "Sample Center has closed on Fourteen" },
    ]);
  });
});

describe("licenses that wait for a payment", () => {
  it("are on hold after a card's grace, and can be canceled to order by invoice", async () => {
    const { owner, ours, book, order, customerId, buyLicenses } = await openCenter();
    await buyLicenses("card");
    const account = stripe.account();
    const id = await customerId();
    const customer = account.state.customers.find((each) => each.id === id);
    changeWayToPay(account, customer, "declinedCard");
    await daysPass(367);
    expect((await book()).hold).toBeNull();
    await daysPass(14);
    expect(await book()).toMatchObject({ term: null, hold: "lapsed" });
    await expect(order(40)).rejects.toThrow("waiting for a payment");

    await owner.api.orders.setRenewal({ ...ours, renews: false });
    await operator.api.operator.approveOrder(await order(40));
    expect(await book()).toMatchObject({ term: { licenses: 40 }, hold: null });
  });

  it("can't be bought again while a bank debit is on its way", async () => {
    const { book, buyLicenses } = await openCenter();
    await buyLicenses("bankDebit");
    expect(await book()).toMatchObject({ term: null, hold: "awaitingPayment" });
    await expect(buyLicenses("card")).rejects.toThrow("waiting for a payment");
    await daysPass(4);
    expect(await book()).toMatchObject({ term: { licenses: 10 }, hold: null });
  });
});
