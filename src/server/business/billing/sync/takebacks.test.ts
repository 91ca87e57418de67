import { describe, expect, it } from "vitest";
import {
  closeInquiry,
  creditInvoice,
  escalate,
  inquire,
  refund,
} from "@/cli/stripe/fake/takebacks";
import { DAY } from "@/server/platform/clock";
import { recordCheck, licenseInvoices, startInvoicedLicenses } from "../license-subscriptions";
import { openShop } from "../testing/buyers";

const { school, stripe, person, affiliate, buy, atStripe } = await openShop();
const { platform, clock } = school;
const { db } = platform;

/** A payment of $171, which earns $42.75. */
async function referredPurchase() {
  const referrer = await affiliate();
  const buyer = await buy(await person(), { plan: "teacher", code: referrer.code });
  const { account, charges } = atStripe(buyer);
  const invoice = account.state.invoices.at(-1);
  const where = { affiliateId: referrer.affiliateId };

  /** Does something at Stripe a day later, and gives the ledger's balance once we have heard. */
  async function balanceAfter(action, ...details) {
    clock.advance(DAY);
    action(stripe.account(), ...details);
    await stripe.deliverEvents();
    return (await db.commission.aggregate({ where, _sum: { cents: true } }))._sum.cents;
  }
  const lines = () => db.commission.findMany({ where });
  return { buyer, invoice, charge: charges[0], balanceAfter, lines };
}

const latestDispute = () => stripe.account().state.disputes.at(-1);

describe("a bank's inquiry", () => {
  it("leaves the ledger alone when it opens and closes", async () => {
    const { charge, balanceAfter, lines } = await referredPurchase();
    expect(await balanceAfter(inquire, charge)).toBe(4275);
    await balanceAfter(closeInquiry, latestDispute());
    expect(await lines()).toHaveLength(1);
  });

  it("reverses what is left of the commission when it becomes a dispute", async () => {
    const { charge, balanceAfter } = await referredPurchase();
    await balanceAfter(inquire, charge);
    expect(await balanceAfter(refund, charge, 7100)).toBe(2500);
    expect(await balanceAfter(escalate, latestDispute())).toBe(0);
  });

  it.each([
    ["closes", closeInquiry, 2500],
    ["becomes a dispute", escalate, 0],
  ])("that the ledger already reversed comes right when it %s", async (_, outcome, balance) => {
    const { charge, balanceAfter, lines } = await referredPurchase();
    const { id } = inquire(stripe.account(), charge);
    const [line] = await lines();
    await db.commission.create({ data: { ...line, id, reason: "dispute", cents: -4275 } });
    await balanceAfter(refund, charge, 7100);
    expect(await balanceAfter(outcome, latestDispute())).toBe(balance);
  });
});

describe("a credit note", () => {
  it("shows the refund of a check", async () => {
    const { id: organizationId } = await db.organization.create({
      data: { name: "Sample Center", joinCode: "SAMPLE", createdAt: clock.now() },
    });
    const contact = { name: "Sample Bookkeeper", email: "books@example.org" };
    const order = {
      organizationId,
      contact,
      licenses: 40,
      purchaseOrder: "PO-1",
      orderId: "first",
    };
    await startInvoicedLicenses(platform, order);
    const invoice = stripe.account().state.invoices.at(-1);
    await recordCheck(platform, { invoiceId: invoice.id, checkNumber: "1041" });
    await stripe.deliverEvents();

    creditInvoice(stripe.account(), invoice, { outOfBandCents: 30_000 });
    await stripe.deliverEvents();
    const { rows } = await licenseInvoices(platform, organizationId, 1);
    expect(rows).toMatchObject([{ refundedCents: 30_000 }]);
  });

  it("counts a card's refund once, and credit toward the next invoice not at all", async () => {
    const { buyer, invoice, charge, balanceAfter } = await referredPurchase();
    const toCard = refund(stripe.account(), charge, 4000);
    const settlement = { refund: toCard, outOfBandCents: 3100, balanceCents: 2000 };
    expect(await balanceAfter(creditInvoice, invoice, settlement)).toBe(2500);
    expect((await buyer.api.billing.mine()).invoices).toMatchObject([{ refundedCents: 7100 }]);
  });
});

it("counts every one of a charge's many refunds", async () => {
  const { charge, balanceAfter } = await referredPurchase();
  for (let count = 0; count < 11; count += 1) refund(stripe.account(), charge, 100);
  stripe.takeEvents();
  expect(await balanceAfter(refund, charge, 6000)).toBe(2500);
});
