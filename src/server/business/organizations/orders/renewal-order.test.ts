import { describe, expect, it } from "vitest";
import { renewalOrdersJob } from "@/server/business/billing/renewal-orders";
import { openSchool } from "@/server/testing/school";
import { passAYear, sampleOrganization } from "../testing/sample-organization";

const school = await openSchool({ billing: true });
const { db } = school.platform;

async function approve(order) {
  await (await school.operator()).api.operator.approveOrder(order);
}

async function invoicedCenter() {
  const center = await sampleOrganization(school);
  const { owner, ours } = center;
  await approve(await center.order(40, { purchaseOrder: "PO-114" }));
  const book = () => owner.api.orders.overview(ours);
  return {
    ...center,
    book,
    numbers: async () => (await book()).invoices.map((each) => each.purchaseOrder).reverse(),
    async give(purchaseOrder) {
      const renewsAt = (await book()).term.endsAt;
      await owner.api.orders.setRenewalOrder({ ...ours, purchaseOrder, renewsAt });
    },
  };
}

async function runNightlyJob() {
  await renewalOrdersJob.run(school.platform, {});
  await school.runJobs();
}

describe("a purchase-order number", () => {
  it("is on its own invoice and not on the renewal's", async () => {
    const center = await invoicedCenter();
    await approve(await center.order(50, { purchaseOrder: "PO-115" }));
    await passAYear(school);
    expect(await center.numbers()).toEqual(["PO-114", "PO-115", null]);
  });

  it("can be given and corrected for one renewal, and outlasts an order for more licenses", async () => {
    const center = await invoicedCenter();
    await center.give("PO-200");
    await center.give("PO-201");
    await approve(await center.order(50, { purchaseOrder: "PO-115" }));
    await runNightlyJob();
    expect((await center.book()).term.renewalOrder).toBe("PO-201");

    await passAYear(school);
    await runNightlyJob();
    expect((await center.book()).term.renewalOrder).toBeNull();
    await passAYear(school);
    await runNightlyJob();
    expect(await center.numbers()).toEqual(["PO-114", "PO-115", "PO-201", null]);
  });

  it("can be taken off the renewal", async () => {
    const center = await invoicedCenter();
    await center.give("PO-200");
    await center.give(null);
    await passAYear(school);
    expect(await center.numbers()).toEqual(["PO-114", null]);
  });

  it("is refused for a renewal that has passed, and for licenses paid by card", async () => {
    const { owner, ours, book } = await invoicedCenter();
    const late = { ...ours, purchaseOrder: "PO-200", renewsAt: (await book()).term.endsAt };
    await passAYear(school);
    await expect(owner.api.orders.setRenewalOrder(late)).rejects.toThrow("already renewed");

    const byCard = await sampleOrganization(school, { licenses: 5 });
    await expect(
      byCard.owner.api.orders.setRenewalOrder({ ...late, ...byCard.ours }),
    ).rejects.toThrow("paid by card");
  });

  it("is taken off a subscription that an earlier version left it on", async () => {
    const center = await invoicedCenter();
    const { id } = await db.subscription.findFirst({ where: { payer: center.ours } });
    await school.stripe.sdk.subscriptions.update(id, {
      invoice_settings: { custom_fields: [{ name: "Purchase order", value: "PO-114" }] },
    });
    await db.$executeRaw`UPDATE "Subscription" SET "isRenewalOrderSent" = DEFAULT WHERE id = ${id}`;
    await runNightlyJob();
    await passAYear(school);
    await runNightlyJob();
    expect(await center.numbers()).toEqual(["PO-114", null]);
  });

  it("stays off the renewal when Stripe fails in the middle of an approval", async () => {
    const center = await invoicedCenter();
    const order = await center.order(50, { purchaseOrder: "PO-115" });
    school.stripe.breakCalls(/\/send$/);
    await expect(approve(order)).rejects.toThrow("payment service");
    school.stripe.breakCalls(null);
    await passAYear(school);
    expect(await center.numbers()).toEqual(["PO-114", "PO-115", null]);
  });
});
