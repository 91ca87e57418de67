import { describe, expect, it } from "vitest";
import { endSubscription } from "@/cli/stripe/fake/payments";
import { changeWayToPay } from "@/cli/stripe/fake/subscriptions";
import { sampleOrganization } from "@/server/business/organizations/testing/sample-organization";
import { openShop } from "../testing/buyers";

const { school, stripe, operator, person, staySignedIn, buy, planOf, mailTo } = await openShop();
const { db } = school.platform;

async function daysPass(days) {
  await stripe.passDays(days);
  await stripe.reconcile();
}

async function heldBy(owner) {
  const { customerId } = await db.payer.findFirst({ where: owner });
  const { customers, subscriptions } = stripe.account().state;
  return {
    customer: customers.find(({ id }) => id === customerId),
    subscription: subscriptions.find(({ customer }) => customer === customerId),
  };
}

async function stripeGivesUp(owner, status = "canceled") {
  const { subscription } = await heldBy(owner);
  if (status === "canceled") endSubscription(stripe.account(), subscription, "payment_failed");
  else subscription.status = status;
  await stripe.deliverEvents();
}

async function buyerInGrace(way = "declinedCard") {
  const buyer = await buy(await person(), { interval: "month" });
  changeWayToPay(stripe.account(), (await heldBy({ personId: buyer.id })).customer, way);
  await daysPass(35);
  return buyer;
}

describe("a grace that a letter has promised", () => {
  it.each(["canceled", "unpaid"])("holds when Stripe gives up early as %s", async (status) => {
    const buyer = await buyerInGrace();
    const { until } = (await buyer.api.billing.mine()).subscription;
    await stripeGivesUp({ personId: buyer.id }, status);
    await buyer.api.billing.refresh();

    school.clock.advance(Date.parse(until) - school.clock.now() - 1000);
    await daysPass(0);
    expect(await buyer.api.billing.mine()).toMatchObject({
      plan: "player",
      subscription: null,
      graceUntil: until,
      paidUntil: null,
    });
    expect(await mailTo(buyer, /has ended/)).toEqual([]);
    expect(await mailTo(buyer, /ends on/)).toMatchObject([
      { text: expect.stringContaining("choose a plan") },
    ]);

    await daysPass(1);
    expect(await planOf(buyer)).toBe("free");
    expect(await mailTo(buyer, /has ended/)).toMatchObject([
      { text: expect.stringMatching(/didn't go through[^]*choose a plan/) },
    ]);
  });

  it("lets the buyer buy again meanwhile, and then tells of no end", async () => {
    const buyer = await buyerInGrace();
    await stripeGivesUp({ personId: buyer.id });
    await buy(buyer);
    await daysPass(20);
    expect(await planOf(buyer)).toBe("player");
    expect(await mailTo(buyer, /has ended/)).toEqual([]);
  });

  it("holds for licenses too, which can be bought again meanwhile", async () => {
    const { owner, ours } = await sampleOrganization(school, { licenses: 5 });
    await staySignedIn(owner);
    changeWayToPay(stripe.account(), (await heldBy(ours)).customer, "declinedCard");
    await daysPass(368);
    await stripeGivesUp(ours);
    const { term } = await owner.api.orders.overview(ours);
    expect(term).toMatchObject({ licenses: 5, isStopped: true });
    expect(Date.parse(term.endsAt) - school.clock.now()).toBeLessThan(14 * 86_400_000);

    const { url } = await owner.api.orders.buyByCard({ ...ours, licenses: 8, email: owner.email });
    await stripe.pay(url);
    expect((await owner.api.orders.overview(ours)).term).toMatchObject({
      licenses: 8,
      isStopped: false,
    });
  });
});

describe("invoiced licenses that Stripe cancels for non-payment", () => {
  async function stoppedCenter() {
    const center = await sampleOrganization(school);
    await staySignedIn(center.owner);
    await operator.api.operator.approveOrder(await center.order(40));
    await daysPass(90);
    await stripeGivesUp(center.ours);
    return center;
  }

  it("are told of once, to the organization and the operator", async () => {
    const { owner, ours } = await stoppedCenter();
    await daysPass(1);
    await owner.api.orders.overview({ ...ours, afresh: true });
    expect(await mailTo(owner, /ends on/)).toMatchObject([
      { text: expect.stringContaining("invoice") },
    ]);
    const { address } = await db.emailAddress.findUnique({ where: { personId: operator.id } });
    expect(await mailTo({ email: address }, /Stripe has canceled/)).toMatchObject([
      { text: expect.stringContaining("$1,200.00") },
    ]);
  });

  it("can't be renewed, with the reason, and give way to a new order", async () => {
    const { owner, ours, order } = await stoppedCenter();
    const term = async () => (await owner.api.orders.overview(ours)).term;
    expect(await term()).toMatchObject({ licenses: 40, isStopped: true });
    await expect(owner.api.orders.setRenewal({ ...ours, renews: true })).rejects.toThrow(
      "buy again",
    );
    await operator.api.operator.approveOrder(await order(30));
    expect(await term()).toMatchObject({ licenses: 30, renews: true, isStopped: false });
  });
});

it("ends a plan that is canceled in the portal during its grace, as our own Cancel does", async () => {
  const buyer = await buyerInGrace();
  const { subscription } = await heldBy({ personId: buyer.id });
  await stripe.pay((await buyer.api.billing.portal()).url, `cancel ${subscription.id}`);
  expect(await buyer.api.billing.mine()).toMatchObject({
    plan: "free",
    invoices: [{ status: "void" }, { status: "paid" }],
  });
  await daysPass(30);
  expect(await mailTo(buyer, /canceled|ended|ends on/)).toMatchObject([
    { subject: "Your plan is canceled, and has ended" },
  ]);
});

it("speaks of no card to a buyer who pays by bank debit", async () => {
  const buyer = await buy(await person(), {}, "bankDebit");
  await daysPass(340);
  const { customer } = await heldBy({ personId: buyer.id });
  changeWayToPay(stripe.account(), customer, "failingBankDebit");
  await daysPass(30);
  await daysPass(11);
  const letters = await mailTo(buyer, /renews on|didn't go through|has ended/);
  expect(letters).toHaveLength(3);
  for (const { text } of letters) expect(text).not.toMatch(/\bcard\b/);
});
