import { describe, expect, it } from "vitest";
import { openSchool } from "@/server/testing/school";
import { passAYear, PURCHASE_ORDER, sampleOrganization } from "../testing/sample-organization";

const school = await openSchool({ billing: true });

async function approve(order) {
  await (await school.operator()).api.operator.approveOrder(order);
}

async function invoicedCenter(licenses) {
  const center = await sampleOrganization(school);
  const { orders } = center.owner.api;
  if (licenses > 0) await approve(await center.order(licenses));
  async function ask(count) {
    const { id } = await orders.requestQuote({ ...center.ours, licenses: count });
    return { ...center.ours, orderId: id };
  }
  return { ...center, orders, ask, quote: async (count) => orders.quote(await ask(count)) };
}

describe("a quote's lines", () => {
  it("show the credit that a lower price earns, and then its use", async () => {
    const center = await invoicedCenter(90);
    expect(await center.quote(100)).toMatchObject({
      lines: [
        { kind: "licenses", cents: 240000 },
        { kind: "unused", cents: -270000 },
        { kind: "creditKept", cents: 30000 },
      ],
      totalCents: 0,
    });
    await approve(await center.order(100));
    expect(await center.quote(120)).toMatchObject({
      lines: [
        { kind: "licenses", cents: 288000 },
        { kind: "unused", cents: -240000 },
        { kind: "creditUsed", cents: -30000 },
      ],
      totalCents: 18000,
    });
  });

  it("use a credit that is left from licenses that ended, as the invoice does", async () => {
    const center = await invoicedCenter(90);
    await approve(await center.order(100));
    await center.orders.setRenewal({ ...center.ours, renews: false });
    await passAYear(school);

    const order = await center.order(20);
    expect(await center.orders.quote(order)).toMatchObject({
      lines: [
        { kind: "licenses", cents: 72000 },
        { kind: "creditUsed", cents: -30000 },
      ],
      totalCents: 42000,
    });
    await approve(order);
    expect((await center.orders.overview(center.ours)).invoices[0].totalCents).toBe(42000);
  });

  it("show sales tax", async () => {
    const center = await invoicedCenter(0);
    await approve(await center.order(10, { taxExemption: null }));
    school.stripe.account().state.subscriptions.at(-1).automatic_tax.enabled = true;
    expect(await center.quote(20)).toMatchObject({
      lines: [
        { kind: "licenses", cents: 72000 },
        { kind: "unused", cents: -36000 },
        { kind: "tax", cents: 2880 },
      ],
      totalCents: 38880,
    });
  });
});

describe("a quote for more licenses", () => {
  it("remembers the billing contact and the tax exemption, even if the form is emptied", async () => {
    const center = await invoicedCenter(5);
    const order = await center.ask(6);
    const { purchaseOrder, ...details } = PURCHASE_ORDER;
    expect(await center.orders.quote(order)).toMatchObject({
      taxExemption: "EX-123456",
      onFile: details,
    });
    await center.orders.submit({ ...order, ...details, purchaseOrder, taxExemption: null });
    expect((await center.orders.quote(order)).taxExemption).toBe("EX-123456");
  });
});

describe("a quote that another order has overtaken", () => {
  it.each([0, 5])(
    "waits for it, and is then outdated, starting from %i licenses",
    async (licenses) => {
      const center = await invoicedCenter(licenses);
      const earlier = await center.ask(10);
      const later = await center.order(12);
      const { number } = await center.orders.quote(later);
      expect(await center.orders.quote(earlier)).toMatchObject({ waitingNumber: number });

      await approve(later);
      expect((await center.orders.quote(earlier)).status).toBe("outdated");
      const { orders } = await center.orders.overview(center.ours);
      expect(orders.slice(0, 2).map(({ status }) => status)).toEqual(["approved", "outdated"]);
    },
  );
});
