import { describe, expect, it } from "vitest";
import { changeWayToPay } from "@/cli/stripe/fake/subscriptions";
import { DAY, MINUTE, SECOND } from "@/server/platform/clock";
import { paidLicenses, licenseInvoices, startInvoicedLicenses } from "./license-subscriptions";
import { reconcilePayerJob } from "./sync/reconcile";
import { openShop } from "./testing/buyers";

const { school, stripe, operator, person, affiliate, buy, planOf, atStripe, mailTo } =
  await openShop();
const { platform, clock } = school;
const { db } = platform;

const MONTHLY = { plan: "player", interval: "month" };
const YEARLY = { plan: "player", interval: "year" };
const amountsPaidBy = (buyer) => atStripe(buyer).charges.map(({ amount }) => amount);
const latestInvoiceOf = async (buyer) => (await buyer.api.billing.mine()).invoices[0];

function payBy(buyer, way) {
  const { account, customer } = atStripe(buyer);
  changeWayToPay(account, customer, way);
}

async function buyerWhoseCardFails(choice = MONTHLY) {
  const buyer = await buy(await person(), choice);
  payBy(buyer, "declinedCard");
  return buyer;
}

describe("a first bank debit that fails", () => {
  it("brings one letter, lets the buyer buy again with the code, and is never billed", async () => {
    const { code } = await affiliate();
    const buyer = await buy(await person(), { code }, "failingBankDebit");
    await stripe.passDays(3);
    await stripe.reconcile();
    expect(await mailTo(buyer, /payment|plan/)).toMatchObject([
      { subject: "Your bank payment didn't go through" },
    ]);
    expect(await buyer.api.billing.mine()).toMatchObject({ plan: "free", subscription: null });

    expect(await planOf(await buy(buyer, { code }))).toBe("player");
    await buyer.api.billing.cancel();
    await stripe.passDays(400);
    expect(amountsPaidBy(buyer)).toEqual([4410]);
  });

  it("is no obstacle to buying though no event has come", async () => {
    const buyer = await buy(await person(), {}, "failingBankDebit");
    clock.advance(3 * DAY);
    expect(await planOf(await buy(buyer))).toBe("player");
    expect(atStripe(buyer).subscriptions.map(({ status }) => status)).toEqual([
      "canceled",
      "active",
    ]);
  });
});

describe("a change from monthly to yearly", () => {
  it("begins a whole year, for the amount in its preview", async () => {
    const buyer = await buy(await person(), MONTHLY);
    clock.advance(340 * DAY);
    await buyer.api.billing.refresh();
    const { until } = (await buyer.api.billing.mine()).subscription;
    const { periodStart } = await db.subscription.findFirst({
      where: { payer: { personId: buyer.id } },
    });
    const unused = (Date.parse(until) - clock.now()) / (Date.parse(until) - periodStart);

    const { dueCents, endsAt, pricedAt } = await buyer.api.billing.previewUpgrade(YEARLY);
    expect(dueCents).toBe(4900 - Math.round(600 * unused));
    expect(Math.round((Date.parse(endsAt) - clock.now()) / DAY)).toBeOneOf([365, 366]);
    await buyer.api.billing.upgrade({ ...YEARLY, pricedAt, dueCents });
    expect(amountsPaidBy(buyer).at(-1)).toBe(dueCents);
    expect((await buyer.api.billing.mine()).subscription).toMatchObject({ until: endsAt });
  });

  it("charges nothing once the amount has moved by a cent", async () => {
    const buyer = await buy(await person(), { plan: "teacher", interval: "month" });
    const choice = { plan: "teacher", interval: "year" };
    async function upgradeAfter(minutes) {
      const { dueCents, pricedAt } = await buyer.api.billing.previewUpgrade(choice);
      clock.advance(minutes * MINUTE);
      await buyer.api.billing.upgrade({ ...choice, pricedAt, dueCents });
      return dueCents;
    }
    await expect(upgradeAfter(50)).rejects.toThrow(/Nothing has been charged/);
    const dueCents = await upgradeAfter(1);
    expect(amountsPaidBy(buyer)).toEqual([1900, dueCents]);
  });
});

describe("the invoice of a plan that has lapsed", () => {
  it.each(["canceled", "unpaid"])("can't be paid once Stripe gives up as %s", async (status) => {
    stripe.account().state.givesUpAs = status;
    const buyer = await buyerWhoseCardFails();
    await stripe.passDays(55);
    const invoice = await latestInvoiceOf(buyer);
    expect(invoice.status).toBe("void");
    await stripe.pay(invoice.pageUrl);
    expect(amountsPaidBy(buyer)).toEqual([600]);
    expect(await planOf(await buy(buyer))).toBe("player");
  });

  it("can't be paid once the buyer has canceled", async () => {
    const buyer = await buyerWhoseCardFails();
    await stripe.passDays(35);
    await buyer.api.billing.cancel();
    expect(await latestInvoiceOf(buyer)).toMatchObject({ status: "void" });
  });

  it("can't be paid once a second renewal is missed, however long Stripe would wait", async () => {
    const buyer = await buyerWhoseCardFails();
    await stripe.passDays(35);
    atStripe(buyer).account.state.invoices.at(-1).next_payment_attempt = null;
    await stripe.passDays(30);
    const { invoices } = await buyer.api.billing.mine();
    expect(invoices.map(({ status }) => status)).toEqual(["void", "void", "paid"]);
  });

  it("gives a whole term if it is paid before we hear, unless that is refunded", async () => {
    const buyer = await buyerWhoseCardFails();
    await stripe.passDays(35);
    const { pageUrl } = await latestInvoiceOf(buyer);
    clock.advance(60 * DAY);
    await stripe.pay(pageUrl);
    expect(amountsPaidBy(buyer)).toEqual([600, 600]);
    const { paidUntil } = await buyer.api.billing.mine();
    expect(Math.round((Date.parse(paidUntil) - clock.now()) / DAY)).toBeOneOf([28, 29, 30, 31]);
    await stripe.passDays(27);
    expect(await planOf(buyer)).toBe("player");
    await stripe.passDays(4);
    expect(await planOf(buyer)).toBe("free");

    await stripe.sdk.refunds.create({ charge: atStripe(buyer).charges[1].id });
    await stripe.deliverEvents();
    const held = await db.subscription.findFirst({ where: { payer: { personId: buyer.id } } });
    expect(held.accessUntil).toBeNull();
  });

  it("gives a whole term if its bank debit was under way, and so could not be voided", async () => {
    const buyer = await buy(await person(), MONTHLY, "bankDebit");
    await stripe.sdk.subscriptions.cancel(atStripe(buyer).subscriptions[0].id);
    expect(await stripe.deliverEvents()).toEqual({ failed: 0 });
    await stripe.passDays(3);
    expect(await planOf(buyer)).toBe("player");
  });

  it("gives a whole term if it is paid just as the buyer cancels", async () => {
    const buyer = await buyerWhoseCardFails();
    await stripe.passDays(35);
    await stripe.press((await latestInvoiceOf(buyer)).pageUrl, "card");
    clock.advance(2 * SECOND);
    await stripe.sdk.subscriptions.cancel(atStripe(buyer).subscriptions[0].id);
    await stripe.passDays(27);
    expect(await planOf(buyer)).toBe("player");
  });

  it("is voided on the event's next try, if Stripe fails the first time", async () => {
    const buyer = await buyerWhoseCardFails();
    clock.advance(55 * DAY);
    const event = stripe.takeEvents().at(-1);
    stripe.breakCalls(/void/);
    expect((await stripe.sendEvent(event)).status).toBe(500);
    expect(await planOf(buyer)).toBe("free");
    stripe.breakCalls(null);
    await stripe.sendEvent(event);
    expect(await latestInvoiceOf(buyer)).toMatchObject({ status: "void" });
  });
});

it("bills the renewal of invoiced licenses that Stripe has marked unpaid, and tells the operator", async () => {
  stripe.account().state.givesUpAs = "unpaid";
  const { id: organizationId } = await db.organization.create({
    data: { name: "Sample Library", joinCode: "SAMPLE", createdAt: clock.now() },
  });
  const contact = { name: "Sample Treasurer", email: "treasurer@example.org" };
  const order = { organizationId, contact, licenses: 5, purchaseOrder: "PO-1", orderId: "unpaid" };
  await startInvoicedLicenses(platform, order);
  const { address } = await db.emailAddress.findUnique({ where: { personId: operator.id } });
  const warnings = () => mailTo({ email: address }, /Sample Library has not paid/);

  await stripe.passDays(80);
  expect(await warnings()).toEqual([]);
  await stripe.passDays(20);
  await stripe.reconcile();
  expect(await warnings()).toMatchObject([{ text: expect.stringContaining("$180.00") }]);

  await stripe.passDays(270);
  expect((await licenseInvoices(platform, organizationId, 1)).rows).toMatchObject([
    { status: "open", totalCents: 18_000 },
    { status: "overdue", totalCents: 18_000 },
  ]);
  expect(await paidLicenses(platform, db, organizationId)).toMatchObject({ count: 5 });
  expect((await warnings())[1].text).toContain("$360.00");
});

describe("a customer deleted in Stripe", () => {
  it("can buy again, keeps the receipts, and still has an old refund reversed", async () => {
    const referrer = await affiliate();
    const buyer = await buy(await person(), { code: referrer.code });
    const { customer, charges } = atStripe(buyer);
    await stripe.sdk.customers.del(customer.id);
    await stripe.deliverEvents();
    expect(await planOf(buyer)).toBe("free");
    await expect(buyer.api.billing.portal()).rejects.toThrow(/no card/);

    clock.advance(DAY);
    expect(await planOf(await buy(buyer, MONTHLY))).toBe("player");
    await stripe.sdk.refunds.create({ charge: charges[0].id });
    await stripe.deliverEvents();
    expect((await buyer.api.billing.mine()).invoices).toMatchObject([
      { totalCents: 600 },
      { totalCents: 4410, refundedCents: 4410 },
    ]);
    expect((await referrer.api.affiliates.ledger()).totals.pending).toBe(0);
  });

  it("can still be given a new address, and be reconciled", async () => {
    const buyer = await buy(await person());
    await stripe.sdk.customers.del(atStripe(buyer).customer.id);
    const data = { address: "moved@example.org" };
    await db.emailAddress.update({ where: { personId: buyer.id }, data });
    const payer = await db.payer.findUnique({ where: { personId: buyer.id } });
    await reconcilePayerJob.run(platform, payer);
    expect(await mailTo({ email: data.address }, /has ended/)).toHaveLength(1);
  });

  it("can order licenses again", async () => {
    const { id: organizationId } = await db.organization.create({
      data: { name: "Sample Center", joinCode: "SAMPLE2", createdAt: clock.now() },
    });
    const contact = { name: "Sample Bookkeeper", email: "books@example.org" };
    const order = { organizationId, contact, purchaseOrder: "PO-2" };
    await startInvoicedLicenses(platform, { ...order, licenses: 5, orderId: "first" });
    const { customerId } = await db.payer.findUnique({ where: { organizationId } });
    await stripe.sdk.customers.del(customerId);
    await startInvoicedLicenses(platform, { ...order, licenses: 8, orderId: "second" });
    expect(await paidLicenses(platform, db, organizationId)).toMatchObject({ count: 8 });
  });
});
