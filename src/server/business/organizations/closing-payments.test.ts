import { describe, expect, it } from "vitest";
import { changeWayToPay } from "@/cli/stripe/fake/subscriptions";
import { openShop } from "@/server/business/billing/testing/buyers";
import { sampleOrganization } from "./testing/sample-organization";

const { school, stripe, staySignedIn, mailTo } = await openShop();
const { db } = school.platform;

async function centerPayingBy(way) {
  const { owner, ours } = await sampleOrganization(school);
  await staySignedIn(owner);
  const { url } = await owner.api.orders.buyByCard({ ...ours, licenses: 10, email: owner.email });
  await stripe.press(url, way);
  return {
    owner,
    ours,
    close: () => owner.api.organizations.close({ ...ours, confirmation: "close" }),
    preview: () => owner.api.organizations.closing(ours),
  };
}

describe("closing during a bank debit", () => {
  it.each(["bankDebit", "failingBankDebit"])("waits until a %s has settled", async (way) => {
    const { close, preview } = await centerPayingBy(way);
    await expect(close()).rejects.toThrow("on its way from your bank");
    expect(await preview()).toMatchObject({ isAwaitingDebit: true });
    await stripe.passDays(4);
    expect(await preview()).toMatchObject({
      isAwaitingDebit: false,
      term: way === "bankDebit" ? { licenses: 10 } : null,
    });
    await close();
  });

  it("waits for a renewal's too, and leaves the licenses as they were", async () => {
    const { owner, ours, close } = await centerPayingBy("bankDebit");
    await stripe.passDays(367);
    await expect(close()).rejects.toThrow("on its way from your bank");
    expect((await owner.api.orders.overview(ours)).term).toMatchObject({
      licenses: 10,
      renews: true,
    });
  });

  it("does not wait for a card that was declined", async () => {
    const { ours, close } = await centerPayingBy("card");
    const { customerId } = await db.payer.findFirst({ where: ours });
    const customer = stripe.account().state.customers.find(({ id }) => id === customerId);
    changeWayToPay(stripe.account(), customer, "declinedCard");
    await stripe.passDays(367);
    await close();
    expect(await db.invoice.count({ where: { payer: ours, status: "open" } })).toBe(0);
  });
});

it.each([
  [
    "at the end of the term",
    (id) => stripe.sdk.subscriptions.update(id, { cancel_at_period_end: true }),
  ],
  ["at once", (id) => stripe.sdk.subscriptions.cancel(id)],
])(
  "sends only the closing letter when Stripe has just canceled the licenses %s",
  async (_, cancel) => {
    const { owner, ours, close } = await centerPayingBy("card");
    await stripe.deliverEvents();
    await cancel((await db.subscription.findFirst({ where: { payer: ours } })).id);
    await close();
    await stripe.deliverEvents();
    expect(await mailTo(owner, /canceled|ended|closed/)).toMatchObject([
      { subject: "Sample Center has closed on Fourteen" },
    ]);
  },
);
