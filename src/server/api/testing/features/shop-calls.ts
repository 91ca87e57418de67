/* For a school that sells plans. Each case makes its own people, so that it can run alone. */

import { customAlphabet } from "nanoid";
import {
  PURCHASE_ORDER,
  sampleOrganization,
} from "@/server/business/organizations/testing/sample-organization";
import { MOST_LICENSES } from "@/server/people/entitlements/inputs";
import { BUYERS } from "../billing";

const newCode = customAlphabet("BCDGHJKPQVWXZ", 8);
const TEACHER_PLAN = { plan: "teacher", interval: "year" };

export async function subscriber({ school }, choice = {}) {
  const buyer = await school.teacher();
  const { url } = await buyer.api.billing.checkout({ plan: "player", interval: "year", ...choice });
  await school.stripe.pay(url);
  return buyer;
}

async function applicant({ school }) {
  const as = await school.teacher();
  await as.api.affiliates.join(BUYERS["affiliates.join"]());
  const { id } = await school.platform.db.affiliate.findUnique({ where: { personId: as.id } });
  return { as, approval: { affiliateId: id, decision: "approved" } };
}

export async function affiliate(shop) {
  const { as, approval } = await applicant(shop);
  await (await shop.school.operator()).api.affiliates.decide(approval);
  const code = newCode();
  await as.api.affiliates.chooseCode({ code });
  return { as, code };
}

/** Gives an operator, in a new month in which a commission has come due. */
async function monthEnd(shop) {
  await subscriber(shop, { ...TEACHER_PLAN, code: (await affiliate(shop)).code });
  await shop.school.stripe.passDays(31);
  return shop.school.operator();
}

async function withBatch(shop) {
  const as = await monthEnd(shop);
  await as.api.affiliates.makeBatch();
  return { as, input: { month: shop.school.clock.now().toISOString().slice(0, 7) } };
}

const bySubscriber = (input) => async (shop) => ({ as: await subscriber(shop), input });

const byOwner =
  (licenses, makeInput) =>
  async ({ school }) => {
    const center = await sampleOrganization(school, { licenses });
    return { as: center.owner, input: { ...center.ours, ...(await makeInput(center)) } };
  };

async function quote({ owner, ours }) {
  return {
    orderId: (await owner.api.orders.requestQuote({ ...ours, licenses: MOST_LICENSES })).id,
  };
}

export const withQuote = byOwner(0, quote);

async function waitingOrder({ school }, more = {}) {
  const center = await sampleOrganization(school);
  const { orderId } = await center.order(MOST_LICENSES);
  return { as: await school.operator(), input: { orderId, ...more }, center };
}

export const SHOP_CALLS = {
  "billing.mine with a plan": bySubscriber(),
  "billing.checkout": async ({ school }) => ({ as: await school.teacher(), input: TEACHER_PLAN }),
  "billing.checkedOut": bySubscriber(),
  "billing.setAddress": bySubscriber(BUYERS["billing.setAddress"]()),
  "billing.refresh": bySubscriber(),
  "billing.previewUpgrade": bySubscriber(TEACHER_PLAN),
  "billing.upgrade": async (shop) => {
    const as = await subscriber(shop);
    const { pricedAt, dueCents } = await as.api.billing.previewUpgrade(TEACHER_PLAN);
    return { as, input: { ...TEACHER_PLAN, pricedAt, dueCents } };
  },
  "billing.cancel": bySubscriber(),
  "billing.resume": async (shop) => {
    const as = await subscriber(shop);
    await as.api.billing.cancel();
    return { as };
  },
  "billing.portal": bySubscriber(),
  "billing.retryEvent": async (shop) => {
    const { school } = shop;
    await subscriber(shop);
    const { id } = await school.platform.db.stripeEvent.findFirst({
      where: { type: "invoice.paid" },
    });
    await school.platform.db.stripeEvent.update({ where: { id }, data: { handledAt: null } });
    return { as: await school.operator(), input: { eventId: id } };
  },

  "affiliates.link": async (shop) => ({ input: { code: (await affiliate(shop)).code } }),
  "affiliates.visit": async (shop) => ({
    as: await shop.school.guest(),
    input: { code: (await affiliate(shop)).code },
  }),
  "affiliates.join": async ({ school }) => ({
    as: await school.teacher(),
    input: BUYERS["affiliates.join"](),
  }),
  "affiliates.chooseCode": async (shop) => {
    const { as, approval } = await applicant(shop);
    await (await shop.school.operator()).api.affiliates.decide(approval);
    return { as, input: { code: newCode() } };
  },
  "affiliates.setPayTo": async (shop) => ({
    as: (await affiliate(shop)).as,
    input: { payTo: "By check" },
  }),
  "affiliates.decide": async (shop) => ({
    as: await shop.school.operator(),
    input: (await applicant(shop)).approval,
  }),
  "affiliates.makeBatch": async (shop) => ({ as: await monthEnd(shop) }),
  "affiliates.batchFile": withBatch,
  "affiliates.markBatchPaid": withBatch,

  "organizations.closing": byOwner(10, () => ({})),
  "organizations.close": byOwner(10, () => ({ confirmation: "CLOSE" })),

  "orders.requestQuote": byOwner(0, () => ({ licenses: MOST_LICENSES })),
  "orders.quote": withQuote,
  "orders.submit": byOwner(0, async (center) => ({ ...(await quote(center)), ...PURCHASE_ORDER })),
  "orders.withdraw": byOwner(0, (center) => center.order(MOST_LICENSES)),
  "orders.buyByCard": byOwner(0, ({ owner }) => ({ licenses: 50, email: owner.email })),
  "orders.priceMore": byOwner(10, () => ({ licenses: 50 })),
  "orders.addByCard": byOwner(10, async ({ owner, ours }) => ({
    licenses: 50,
    pricedAt: (await owner.api.orders.priceMore({ ...ours, licenses: 50 })).pricedAt,
  })),
  "orders.setRenewal": byOwner(10, () => ({ renews: false })),
  "orders.setRenewalOrder": async (shop) => {
    const { as, input, center } = await waitingOrder(shop);
    await as.api.operator.approveOrder(input);
    const { owner, ours } = center;
    const renewsAt = (await owner.api.orders.overview(ours)).term.endsAt;
    return { as: owner, input: { ...ours, purchaseOrder: "PO-1", renewsAt } };
  },
  "orders.openPortal": byOwner(10, () => ({})),

  "operator.approveOrder": waitingOrder,
  "operator.declineOrder": (shop) => waitingOrder(shop, { reason: "A sample reason" }),
  "operator.receiveCheck": async (shop) => {
    const { as, input, center } = await waitingOrder(shop);
    await as.api.operator.approveOrder(input);
    const { invoices } = await center.owner.api.orders.overview(center.ours);
    return { as, input: { invoiceId: invoices[0].id, checkNumber: "1" } };
  },
};
