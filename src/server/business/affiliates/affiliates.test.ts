import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { closeDispute, dispute, refund } from "@/cli/stripe/fake/takebacks";
import { openShop } from "@/server/business/billing/testing/buyers";
import { DAY, MINUTE } from "@/server/platform/clock";
import { PASSWORD } from "@/server/testing/school";
import { affiliateLinkOf } from "./handout";

const {
  school,
  stripe,
  operator,
  person,
  affiliate,
  makeAffiliate,
  staySignedIn,
  buy,
  atStripe,
  mailTo,
} = await openShop();
const { platform, clock } = school;

const ledgerOf = (partner) => partner.api.affiliates.ledger();
const linesOf = async (partner) =>
  (await ledgerOf(partner)).entries.map(({ reason, cents }) => [reason, cents]).reverse();
const basesOf = async (partner) => (await ledgerOf(partner)).entries.map(({ basis }) => basis);

async function refundTo(partner, cents) {
  clock.advance(MINUTE);
  const { account, charges } = atStripe(partner);
  refund(account, charges[0], cents);
  await stripe.sendEvent(stripe.takeEvents().at(-1));
}

describe("joining", () => {
  it("goes from application to approval to a chosen code", async () => {
    const partner = await person("Sample Applicant");
    const application = { audience: "A sample club", payTo: "sample@example.org" };
    const choose = (code) => partner.api.affiliates.chooseCode({ code });
    await partner.api.affiliates.join(application);
    await expect(choose("TILES")).rejects.toThrow(/after you have been approved/);

    const [{ id: affiliateId }] = (await operator.api.affiliates.program()).affiliates;
    await operator.api.affiliates.decide({ affiliateId, decision: "declined" });
    await partner.api.affiliates.join(application);
    await operator.api.affiliates.decide({ affiliateId, decision: "approved" });
    expect(await mailTo(partner, /affiliate/)).toHaveLength(2);

    await expect(choose("x7q0z9")).rejects.toThrow(/easy to say/);
    await expect(choose("Fourteen Deals")).rejects.toThrow(/came from us/);
    await expect(choose((await affiliate()).code)).rejects.toThrow(/Someone else has/);
    await choose(" Sample’s tiles ");
    await expect(choose("ANOTHER")).rejects.toThrow(/chosen once/);
    expect(await affiliateLinkOf(platform, partner.id)).toMatchObject({
      url: "http://localhost:3000/with/SAMPLESTILES",
    });

    await operator.api.affiliates.decide({ affiliateId, decision: "closed" });
    await expect(partner.api.affiliates.join(application)).rejects.toThrow(/already/);
    await expect(buy(await person(), { code: "samples tiles" })).rejects.toThrow(/don't know/);
  });
});

describe("credit", () => {
  it("goes to a typed code, then the buyer's teacher, then the last link", async () => {
    const [typed, earlier, later] = [await affiliate(), await affiliate(), await affiliate()];
    const { teacher, students } = await school.classroom();
    await makeAffiliate(teacher);
    const buyers = [...students, await person()];
    for (const { code } of [earlier, later]) {
      for (const partner of buyers) await partner.api.affiliates.visit({ code });
      clock.advance(MINUTE);
    }

    const email = "student@example.org";
    await buy(buyers[0], { email, code: ` ${typed.code.toLowerCase()} ` });
    await buy(buyers[1], { email });
    await buy(buyers[2]);
    expect(await Promise.all([typed, teacher, later, earlier].map(basesOf))).toEqual([
      ["code"],
      ["class"],
      ["link"],
      [],
    ]);
    expect(buyers.map((partner) => atStripe(partner).charges[0].amount)).toEqual([
      4410, 4410, 4410,
    ]);
  });

  it("follows a guest into an account, for sixty days", async () => {
    const referrer = await affiliate("Sample Referrer");
    const [newcomer, member, returning] = [
      await school.guest(),
      await person(),
      await school.guest(),
    ];
    for (const partner of [newcomer, newcomer, returning, referrer]) {
      await partner.api.affiliates.visit({ code: referrer.code });
    }
    const details = { name: "Sample Newcomer", email: "new@example.org", password: PASSWORD };
    await staySignedIn(await newcomer.enter(newcomer.api.accounts.signUp(details)));
    await returning.enter(
      returning.api.accounts.signInWithPassword({ email: member.email, password: PASSWORD }),
    );
    expect((await ledgerOf(referrer)).months.at(-1)).toMatchObject({ visits: 2, signUps: 1 });

    clock.advance(60 * DAY);
    expect((await newcomer.api.billing.mine()).referrer).toBe("Sample Referrer");
    clock.advance(MINUTE);
    expect((await newcomer.api.billing.mine()).referrer).toBeNull();
  });

  it("is not given for the affiliate's own purchase, or for a second first year", async () => {
    const partner = await affiliate();
    await expect(buy(partner, { code: partner.code })).rejects.toThrow(/your own code/);
    await buy(partner, { interval: "month" });
    await partner.api.billing.cancel();
    clock.advance(32 * DAY);
    await expect(buy(partner, { code: (await affiliate()).code })).rejects.toThrow(
      /first plan only/,
    );
    expect(await linesOf(partner)).toEqual([]);
  });
});

describe("the ledger", () => {
  it("has $13.50 for $60 less 10% though the event comes twice, then −$6.75 for half refunded", async () => {
    const [referrer, partner] = [await affiliate(), await person("Sample Payer")];
    const price = stripe.account().state.prices.find(({ unit_amount }) => unit_amount === 4900);
    price.unit_amount = 6000;
    const { url } = await partner.api.billing.checkout({
      plan: "player",
      interval: "year",
      code: referrer.code,
    });
    await stripe.press(url, "card");
    price.unit_amount = 4900;

    const paid = stripe.takeEvents().find(({ type }) => type === "invoice.paid");
    await stripe.sendEvent(paid);
    await stripe.sendEvent(paid);
    expect(await linesOf(referrer)).toEqual([["purchase", 1350]]);
    await refundTo(partner, 2700);

    const ledger = await ledgerOf(referrer);
    expect(ledger.entries).toMatchObject([
      { reason: "refund", cents: -675, status: "reversed" },
      { reason: "purchase", cents: 1350, status: "pending" },
    ]);
    expect(ledger.totals).toEqual({ pending: 675, approved: 0, paid: 0, reversed: -675 });
    const { link, ...figures } = ledger;
    expect(link.code).toBe(referrer.code);
    expect(JSON.stringify(figures)).not.toMatch(
      new RegExp(`Sample Payer|${partner.id}|${partner.email}|cus_|in_|DEMO-`),
    );
  });

  it("leaves out tax, counts renewals at the full price, and restores a dispute that is won", async () => {
    const referrer = await affiliate();
    platform.settings.billing.collectsTax = true;
    const partner = await buy(await person(), { plan: "teacher", code: referrer.code });
    platform.settings.billing.collectsTax = false;
    clock.advance(367 * DAY);
    const { account, charges } = atStripe(partner);
    expect(charges.map(({ amount }) => amount)).toEqual([18468, 20520]);

    closeDispute(account, dispute(account, charges[1]), "won");
    await stripe.sendEvent(stripe.takeEvents().at(-1));
    expect(await linesOf(referrer)).toEqual([
      ["purchase", 4275],
      ["renewal", 4750],
      ["dispute", -4750],
      ["disputeWon", 4750],
    ]);
  });

  it("can't be changed, even by a query", async () => {
    const referrer = await affiliate();
    await buy(await person(), { code: referrer.code });
    const where = { affiliateId: referrer.affiliateId };
    const { commission } = platform.db;
    await expect(commission.updateMany({ where, data: { cents: 1 } })).rejects.toThrow(
      /append-only/,
    );
    await expect(commission.deleteMany({ where })).rejects.toThrow(/append-only/);
  });
});

describe("payouts", () => {
  it("pay what is approved and over the minimum, once, and take a late refund off the next", async () => {
    const [large, small] = [await affiliate("=Sample Large"), await affiliate("Sample Small")];
    const buyer = await buy(await person(), { plan: "teacher", code: large.code });
    await buy(await person(), { code: small.code });
    const { makeBatch, batchFile, markBatchPaid, program } = operator.api.affiliates;
    const payableTo = async ({ affiliateId }) =>
      (await program()).affiliates.find(({ id }) => id === affiliateId).payableCents;

    clock.advance(29 * DAY);
    expect(await payableTo(large)).toBe(0);
    clock.advance(DAY);
    await makeBatch();
    await expect(makeBatch()).rejects.toThrow(/already made/);
    const [{ month }] = (await program()).batches;
    const { data } = Papa.parse((await batchFile({ month })).text, { header: true });
    expect(data.filter(({ Code }) => [large.code, small.code].includes(Code))).toMatchObject([
      { Name: "'=Sample Large", "Amount (USD)": "42.75", "Pay to": "sample@example.org" },
    ]);
    expect((await ledgerOf(large)).totals).toMatchObject({ approved: 4275, paid: 0 });

    await markBatchPaid({ month });
    await refundTo(buyer);
    expect((await ledgerOf(large)).totals).toMatchObject({ approved: -4275, paid: 4275 });
    clock.advance(31 * DAY);
    await expect(makeBatch()).rejects.toThrow(/Nobody has \$25/);
    expect([await payableTo(large), await payableTo(small)]).toEqual([-4275, 1103]);
  });
});

it("shows the operator every affiliate, applications from deleted accounts too", async () => {
  const { db } = platform;
  const sample = { audience: "A sample crowd", payTo: "", appliedAt: clock.now() };
  for (const status of ["applied", "approved"]) {
    await db.affiliate.createMany({ data: Array(501).fill({ ...sample, status }) });
  }
  expect((await operator.api.affiliates.program()).affiliates).toHaveLength(
    await db.affiliate.count(),
  );
});
