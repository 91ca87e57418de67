import { describe, expect, it } from "vitest";
import { APPROVING, ORDERING } from "@/server/api/testing/organizations";
import { DAY } from "@/server/platform/clock";
import { openSchool } from "@/server/testing/school";
import { mailAbout, PURCHASE_ORDER, sampleOrganization } from "../testing/sample-organization";

const school = await openSchool({ billing: true });
const operator = await school.operator();
const pending = operator.api.operator;

async function invoicedOrganization(licenses) {
  const center = await sampleOrganization(school);
  await pending.approveOrder(await center.order(licenses));
  return { ...center, book: () => center.owner.api.orders.overview(center.ours) };
}

describe("a purchase order", () => {
  it("goes from a quote to live licenses and a net-30 invoice, which a check pays", async () => {
    const center = await sampleOrganization(school);
    const { api, email } = center.owner;
    const order = await center.order(40);
    expect(await api.orders.quote(order)).toMatchObject({ licenseCents: 3000, totalCents: 120000 });
    await mailAbout(school, operator.email, "waiting for approval");
    await expect(center.handOut(["Sample Early"])).rejects.toThrow("0 free");

    await Promise.allSettled([pending.approveOrder(order), pending.approveOrder(order)]);
    await mailAbout(school, email, "Your seats are ready");
    expect(await center.summary()).toBe("0 in use, 0 invited, 40 free");
    const { invoices } = await api.orders.overview(center.ours);
    expect(invoices).toMatchObject([
      { status: "open", totalCents: 120000, taxCents: 0, purchaseOrder: "PO-2027-114" },
    ]);
    expect(Date.parse(invoices[0].dueAt) - school.clock.now()).toBe(30 * DAY);
    const { customerId } = await school.platform.db.payer.findFirst({ where: center.ours });
    expect(await school.stripe.sdk.customers.retrieve(customerId)).toMatchObject({
      email: "payable@example.org",
      tax_exempt: "exempt",
    });

    await pending.receiveCheck({ invoiceId: invoices[0].id, checkNumber: "1042" });
    expect((await api.orders.overview(center.ours)).invoices).toMatchObject([
      { status: "paid", checkNumber: "1042" },
    ]);
    const { entries } = await pending.auditLog({ page: 1 });
    expect(entries.slice(0, 3).map(({ who, summary }) => `${who}: ${summary}`)).toEqual([
      `Sample Operator: Recorded check 1042 for invoice ${invoices[0].number}`,
      "Sample Operator: Approved order 1",
      "Sample Director: Sent order 1, under purchase order PO-2027-114",
    ]);
  });

  it("is still waiting after Stripe fails, and is then invoiced once", async () => {
    const center = await sampleOrganization(school);
    const order = await center.order(10);
    school.stripe.breakCalls(/\/v1\/invoices/);
    await expect(pending.approveOrder(order)).rejects.toThrow();
    school.stripe.breakCalls(null);
    expect((await pending.orders()).waiting).toMatchObject([{ id: order.orderId }]);

    await pending.approveOrder(order);
    expect((await center.owner.api.orders.overview(center.ours)).invoices).toHaveLength(1);
  });

  it("can be declined with a reason, or withdrawn, and is then not approved", async () => {
    const center = await sampleOrganization(school);
    const declined = await center.order(5);
    await expect(center.order(6)).rejects.toThrow("is waiting for approval");
    await pending.declineOrder({ ...declined, reason: "Please send your certificate." });
    const { text } = await mailAbout(school, center.owner.email, "couldn't approve");
    expect(text).toContain("Please send your certificate.");
    const withdrawn = await center.order(5);
    await center.owner.api.orders.withdraw(withdrawn);

    await expect(pending.approveOrder(declined)).rejects.toThrow("already been declined");
    await expect(pending.approveOrder(withdrawn)).rejects.toThrow("already been withdrawn");
    expect((await center.overview()).licenses.paid).toBe(0);
  });

  it("needs a ZIP code, and a quote that has not expired", async () => {
    const { owner, ours } = await sampleOrganization(school);
    const { id: orderId } = await owner.api.orders.requestQuote({ ...ours, licenses: 5 });
    const order = { ...ours, orderId, ...PURCHASE_ORDER };
    await expect(owner.api.orders.submit({ ...order, billingAddress: "Main St" })).rejects.toThrow(
      "ZIP code",
    );
    await school.stripe.passDays(60);
    await expect(owner.api.orders.submit(order)).rejects.toThrow("expired");
  });

  it("keeps a class going while the check is late, and prorates more licenses to the same day", async () => {
    const center = await invoicedOrganization(30);
    const { endsAt } = (await center.book()).term;
    await school.stripe.passDays(73);
    expect(await center.book()).toMatchObject({ invoices: [{ status: "overdue" }] });
    await center.openClass("Still Meeting", ["Sample Student"]);

    const { id: staleId } = await center.owner.api.orders.requestQuote({
      ...center.ours,
      licenses: 35,
    });
    const more = await center.order(40);
    const { totalCents } = await center.owner.api.orders.quote(more);
    const yearLeft = (Date.parse(endsAt) - school.clock.now()) / (366 * DAY);
    expect(totalCents).toBeCloseTo(10 * 3000 * yearLeft, -1);

    await pending.approveOrder(more);
    const { term, invoices } = await center.book();
    expect(term).toMatchObject({ licenses: 40, endsAt });
    expect(invoices[0]).toMatchObject({ status: "open", totalCents });
    await expect(
      center.owner.api.orders.submit({ ...center.ours, orderId: staleId, ...PURCHASE_ORDER }),
    ).rejects.toThrow("have changed since this quote");
  });

  it("takes a check for an invoice that Stripe wrote off, and not for one that is paid", async () => {
    const center = await invoicedOrganization(5);
    const [{ id: invoiceId }] = (await center.book()).invoices;
    const atStripe = school.stripe.account().state.invoices.find(({ id }) => id === invoiceId);
    atStripe.status = "uncollectible";
    await center.owner.api.orders.overview({ ...center.ours, afresh: true });
    expect((await pending.orders()).unpaid.map(({ id }) => id)).toContain(invoiceId);

    await pending.receiveCheck({ invoiceId, checkNumber: "7" });
    await pending.receiveCheck({ invoiceId, checkNumber: "7" });
    await expect(pending.receiveCheck({ invoiceId, checkNumber: "8" })).rejects.toThrow(
      "already paid by check 7",
    );
    expect((await pending.auditLog({ page: 1 })).entries[0].summary).toContain("Recorded check 7");
  });

  it("lists a new invoice for its check, however many old ones were written off", async () => {
    const [{ id }] = (await (await invoicedOrganization(5)).book()).invoices;
    const { invoice } = school.platform.db;
    const row = await invoice.findUnique({ where: { id } });
    const old = { ...row, status: "uncollectible", dueAt: new Date(0) };
    const data = Array.from({ length: 500 }, (_, index) => ({ ...old, id: `old-${index}` }));
    await invoice.createMany({ data });
    const { unpaid } = await pending.orders();
    await invoice.deleteMany({ where: { dueAt: old.dueAt } });
    expect(unpaid.map((each) => each.id)).toContain(id);
  });

  it("keeps a tax exemption when an order for more licenses leaves its number out", async () => {
    const { owner, ours } = await invoicedOrganization(5);
    const { id: orderId } = await owner.api.orders.requestQuote({ ...ours, licenses: 6 });
    await owner.api.orders.submit({ ...ours, orderId, ...PURCHASE_ORDER, taxExemption: null });
    await pending.approveOrder({ orderId });
    const { customerId } = await school.platform.db.payer.findFirst({ where: ours });
    expect((await school.stripe.sdk.customers.retrieve(customerId)).tax_exempt).toBe("exempt");
  });

  it("is the only way to more licenses on credit", async () => {
    const { owner, ours } = await invoicedOrganization(5);
    const { pricedAt } = await owner.api.orders.priceMore({ ...ours, licenses: 500 });
    await expect(owner.api.orders.addByCard({ ...ours, licenses: 500, pricedAt })).rejects.toThrow(
      "ask for a quote",
    );
  });
});

describe("a card", () => {
  it("buys more licenses at the price that was shown, and can stop and resume renewal", async () => {
    const { owner, ours } = await sampleOrganization(school, { licenses: 10 });
    const { orders } = owner.api;
    await school.stripe.passDays(10);
    const { dueCents, pricedAt, renewalCents } = await orders.priceMore({ ...ours, licenses: 12 });
    await orders.addByCard({ ...ours, licenses: 12, pricedAt });
    await orders.setRenewal({ ...ours, renews: false });

    const { term, invoices } = await orders.overview(ours);
    expect(renewalCents).toBe(12 * 3600);
    expect(term).toMatchObject({ licenses: 12, byInvoice: false, renews: false });
    expect(invoices[0]).toMatchObject({ status: "paid", totalCents: dueCents });
    await orders.setRenewal({ ...ours, renews: true });
    expect((await orders.overview(ours)).term.renews).toBe(true);
    expect((await orders.openPortal(ours)).url).toContain(school.stripe.url);
    expect((await pending.auditLog({ page: 1 })).entries[0]).toMatchObject({
      who: "Sample Director",
      summary: "Opened its billing details at Stripe",
    });
  });

  it("shares a person's limit on calls to Stripe, which reading the orders doesn't", async () => {
    const { owner, ours } = await sampleOrganization(school);
    const { orders } = owner.api;
    for (let call = 0; call < 60; call += 1) {
      await school.platform.limits.spend("billingFromPerson", owner.id);
    }
    for (const attempt of [
      () => orders.buyByCard({ ...ours, licenses: 1, email: owner.email }),
      () => orders.overview({ ...ours, afresh: true }),
      () => orders.setRenewal({ ...ours, renews: false }),
      () => orders.openPortal(ours),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS" });
    }
    expect((await orders.overview(ours)).term).toBeNull();
  });

  it("can't buy fewer licenses than people hold", async () => {
    const { owner, ours, handOut } = await sampleOrganization(school, { licenses: 2 });
    await handOut(["Sample A", "Sample B"]);
    await expect(
      owner.api.orders.buyByCard({ ...ours, licenses: 1, email: owner.email }),
    ).rejects.toThrow("2 people hold seats");
  });
});

it("lets only administrators order, and only operators approve", async () => {
  const center = await invoicedOrganization(5);
  const rival = await sampleOrganization(school);
  const [{ id: invoiceId }] = (await center.book()).invoices;
  const target = { ...(await center.order(6)), invoiceId };
  const outsiders = [school.visitor(), await center.hire("teacher"), rival.owner];
  const before = await center.book();

  async function expectRefused(procedures, callers, input) {
    for (const [path, makeInput] of Object.entries(procedures)) {
      const [router, name] = path.split(".");
      for (const { api } of callers) {
        const { code } = await api[router][name](makeInput(input)).catch((error) => error);
        expect(code, path).toMatch(/^(UNAUTHORIZED|FORBIDDEN|NOT_FOUND)$/);
      }
    }
  }

  await expectRefused(ORDERING, [...outsiders, operator], target);
  await expectRefused(APPROVING, [...outsiders, center.owner], target);
  const byOrder = Object.entries(ORDERING).filter(([, makeInput]) => makeInput(target).orderId);
  await expectRefused(Object.fromEntries(byOrder), [rival.owner], { ...target, ...rival.ours });
  expect(await center.book()).toEqual(before);
});
