import { describe, expect, it } from "vitest";
import { endSubscription } from "@/cli/stripe/fake/payments";
import { changeWayToPay } from "@/cli/stripe/fake/subscriptions";
import { DAY, HOUR, MINUTE } from "@/server/platform/clock";
import { NEW_GAME, NEW_TABLE } from "@/server/play/tables/testing/own-tables";
import {
  addLicenses,
  paidLicenses,
  previewMoreLicenses,
  recordCheck,
  licenseInvoices,
  startInvoicedLicenses,
} from "./license-subscriptions";
import { receiveWebhook } from "./sync/webhooks";
import { openShop } from "./testing/buyers";

const { school, stripe, operator, person, buy, planOf, atStripe, mailTo } = await openShop();
const { platform, clock } = school;
const { db } = platform;

const PLAYER_YEARLY = { plan: "player", interval: "year" };
const TEACHER_YEARLY = { plan: "teacher", interval: "year" };
const needsPlan = (words) => ({ code: "PAYMENT_REQUIRED", message: expect.stringMatching(words) });
const names = (count, from = 0) =>
  Array.from(
    { length: count },
    (_, at) =>
      `Sample ${String.fromCharCode(65 + ((from + at) % 26))}${"x".repeat((from + at) / 26)}`,
  );

function payBy(shopper, way) {
  const { account, customer } = atStripe(shopper);
  changeWayToPay(account, customer, way);
}

describe("the free plan", () => {
  it("gives three games a day, even to four presses at once, and three more tomorrow", async () => {
    const shopper = await school.guest();
    const start = () =>
      shopper.api.practice.start({ ...NEW_GAME, mode: "coached", rules: { seats: 2 } });
    const answers = await Promise.allSettled([start(), start(), start(), start()]);
    expect(answers.flatMap(({ reason }) => reason ?? [])).toMatchObject([
      needsPlan(/3 more tomorrow/),
    ]);
    expect(await db.table.count({ where: { hostId: shopper.id } })).toBe(3);

    const signUp = {
      name: "Sample Guest",
      email: "guest@example.org",
      password: "a sample password",
    };
    await shopper.enter(shopper.api.accounts.signUp(signUp));
    await expect(start()).rejects.toMatchObject(needsPlan(/Player plan/));
    clock.advance(DAY);
    await expect(start()).resolves.toHaveProperty("tableId");
  });

  it("gives three drill rounds a day, and charges nothing for carrying one on", async () => {
    const shopper = await school.guest();
    const { suggested } = await shopper.api.drills.setup({ drill: "who-pays" });
    const start = (level) => shopper.api.drills.start({ drill: "who-pays", ...suggested, level });
    for (const level of [1, 1, 2, 3, 3]) await start(level);
    await expect(start(1)).rejects.toMatchObject(needsPlan(/drill rounds/));
  });

  it("has no hosting or reviews until Player is bought", async () => {
    const shopper = await person();
    await expect(shopper.api.hosting.open(NEW_TABLE)).rejects.toMatchObject(
      needsPlan(/Joining one/),
    );
    expect(await shopper.api.billing.hasReviews()).toBe(false);
    await buy(shopper);
    await expect(shopper.api.hosting.open(NEW_TABLE)).resolves.toHaveProperty("tableId");
    expect(await shopper.api.billing.hasReviews()).toBe(true);
  });

  it("teaches one class of eight, which archiving and reopening can't get round", async () => {
    const { teacher, classId, overview } = await school.classroom(names(1));
    const add = (people) => teacher.api.students.add({ classId, text: people.join("\n") });
    await expect(add(names(8, 1))).rejects.toMatchObject(needsPlan(/would make 9/));
    expect((await overview()).students).toHaveLength(1);
    await add(names(7, 1));

    const another = () => teacher.api.classes.create({ name: "Another", cardSlug: "starter" });
    await expect(another()).rejects.toMatchObject(needsPlan(/one class at a time/));
    await teacher.api.classes.setArchived({ classId, archived: true });
    await another();
    await expect(
      teacher.api.classes.setArchived({ classId, archived: false }),
    ).rejects.toMatchObject(needsPlan(/one class at a time/));
  });
});

describe("buying", () => {
  it("is fulfilled by the webhook, though the buyer never comes back", async () => {
    const shopper = await person();
    const { url } = await shopper.api.billing.checkout(PLAYER_YEARLY);
    await stripe.press(url, "declinedCard");
    await stripe.deliverEvents();
    expect(await planOf(shopper)).toBe("free");
    await stripe.pay(url);
    expect(await shopper.api.billing.mine()).toMatchObject({
      plan: "player",
      subscription: { stage: "renews", interval: "year" },
      invoices: [{ status: "paid", totalCents: 4900 }],
    });
  });

  it("keeps one checkout open through a double click and a change of mind", async () => {
    const shopper = await person();
    const [first, second] = await Promise.all(
      [1, 2].map(() => shopper.api.billing.checkout(PLAYER_YEARLY)),
    );
    expect(second).toEqual(first);
    const { url } = await shopper.api.billing.checkout(TEACHER_YEARLY);
    expect(atStripe(shopper).checkouts.map(({ status }) => status)).toEqual(["expired", "open"]);

    const { headers } = await stripe.press(url, "card");
    expect(headers.get("location")).toBe("http://localhost:3000/account/billing?checkout=done");
    await expect(shopper.api.billing.checkout(PLAYER_YEARLY)).rejects.toThrow(
      /already have a plan/,
    );
  });

  it("can be tried again after Stripe has failed", async () => {
    const shopper = await person();
    stripe.breakCalls(/POST .*checkout/);
    await expect(shopper.api.billing.checkout(PLAYER_YEARLY)).rejects.toThrow(
      /try again in a minute/,
    );
    stripe.breakCalls(null);
    expect(await planOf(await buy(shopper))).toBe("player");
  });

  it("waits for a bank debit to arrive", async () => {
    const shopper = await buy(await person(), {}, "bankDebit");
    expect(await shopper.api.billing.mine()).toMatchObject({
      plan: "free",
      subscription: { stage: "awaitingPayment" },
    });
    await stripe.passDays(3);
    expect(await planOf(shopper)).toBe("player");
  });

  it("asks a guest to make an account first", async () => {
    const shopper = await school.guest();
    await expect(shopper.api.billing.checkout(PLAYER_YEARLY)).rejects.toThrow(/make an account/);
  });
});

describe("a plan", () => {
  it("is upgraded for just what the preview said, and only from a fresh preview", async () => {
    const shopper = await buy(await person());
    const { until } = (await shopper.api.billing.mine()).subscription;
    clock.advance((Date.parse(until) - clock.now()) / 2);
    const preview = () => shopper.api.billing.previewUpgrade(TEACHER_YEARLY);
    const upgrade = (pricedAt) => shopper.api.billing.upgrade({ ...TEACHER_YEARLY, pricedAt });

    const stale = await preview();
    expect(stale).toMatchObject({ dueCents: (19000 - 4900) / 2, endsAt: until });
    await expect(upgrade(until)).rejects.toThrow(/out of date/);
    clock.advance(2 * HOUR);
    await expect(upgrade(stale.pricedAt)).rejects.toThrow(/out of date/);

    const { pricedAt, dueCents } = await preview();
    clock.advance(50 * MINUTE);
    payBy(shopper, "declinedCard");
    await expect(upgrade(pricedAt)).rejects.toThrow(/declined. Nothing has changed/);
    payBy(shopper, "card");
    await Promise.all([upgrade(pricedAt), upgrade(pricedAt)]);
    expect(await planOf(shopper)).toBe("teacher");
    expect(atStripe(shopper).charges.map(({ amount }) => amount)).toEqual([4900, dueCents]);
    await expect(shopper.api.billing.previewUpgrade(PLAYER_YEARLY)).rejects.toThrow(/smaller/);
  });

  it("runs to the end of its term when canceled, and takes nothing away but room to add", async () => {
    const { teacher, classId, students, overview } = await school.classroom(names(1));
    const add = (people) => teacher.api.students.add({ classId, text: people.join("\n") });
    await buy(teacher, { plan: "teacher", interval: "month" });
    await add(names(29, 1));
    await expect(add(names(1, 30))).rejects.toMatchObject(needsPlan(/buy seats/));
    expect(await students[0].api.billing.mine()).toMatchObject({ plan: "player", source: "class" });

    await teacher.api.billing.cancel();
    expect(await teacher.api.billing.mine()).toMatchObject({
      plan: "teacher",
      subscription: { stage: "ends" },
    });
    expect(await mailTo(teacher, /canceled/)).toHaveLength(1);

    // No event arrives, and it ends on time all the same.
    clock.advance(31 * DAY);
    expect([await planOf(teacher), await planOf(students[0])]).toEqual(["free", "free"]);
    expect((await overview()).students).toHaveLength(30);
    await teacher.api.classes.addTable({ classId });
    expect(atStripe(teacher).charges).toHaveLength(1);
  });

  it("can be canceled in the portal, and kept again", async () => {
    const shopper = await buy(await person());
    const { url } = await shopper.api.billing.portal();
    await stripe.press(url, `cancel ${atStripe(shopper).subscriptions[0].id}`);
    await shopper.api.billing.refresh();
    expect((await shopper.api.billing.mine()).subscription.stage).toBe("ends");
    await shopper.api.billing.resume();
    expect((await shopper.api.billing.mine()).subscription.stage).toBe("renews");
  });

  it("has fourteen days of grace and one letter when a payment fails", async () => {
    const shopper = await buy(await person(), { interval: "month" });
    const { until } = (await shopper.api.billing.mine()).subscription;
    payBy(shopper, "declinedCard");
    stripe.takeEvents();
    clock.advance(Date.parse(until) - clock.now());
    await stripe.passDays(13);
    expect(await shopper.api.billing.mine()).toMatchObject({
      plan: "player",
      subscription: { stage: "inGrace" },
    });
    await stripe.passDays(1);
    expect(await shopper.api.billing.mine()).toMatchObject({
      plan: "free",
      subscription: { stage: "lapsed" },
    });
    expect(await mailTo(shopper, /didn't go through/)).toHaveLength(1);

    await stripe.pay((await shopper.api.billing.portal()).url);
    expect(await planOf(shopper)).toBe("player");
  });

  it("sends one letter before each yearly renewal, and none once it is canceled", async () => {
    const [shopper, leaver] = [await buy(await person()), await buy(await person())];
    await leaver.api.billing.cancel();
    async function lettersAfter(days) {
      clock.advance(days * DAY);
      await stripe.reconcile();
      return mailTo(shopper, /renews on/);
    }
    expect(await lettersAfter(340)).toMatchObject([{ text: expect.stringContaining("$49.00") }]);
    expect(await lettersAfter(1)).toHaveLength(1);
    expect(await lettersAfter(365)).toHaveLength(2);
    expect(await mailTo(leaver, /renews on/)).toEqual([]);
  });
});

describe("the webhook", () => {
  it("refuses what is unsigned, altered or old", async () => {
    const payload = JSON.stringify({
      id: "evt_sample",
      object: "event",
      type: "ping",
      data: { object: {} },
    });
    async function statusOf(body, secondsOld) {
      const { webhookSecret: secret } = platform.settings.billing;
      const timestamp = clock.now() / 1000 - secondsOld;
      const signature = stripe.sdk.webhooks.generateTestHeaderString({
        payload,
        secret,
        timestamp,
      });
      const headers = secondsOld === undefined ? {} : { "stripe-signature": signature };
      const request = new Request("http://localhost/api/stripe", { method: "POST", body, headers });
      return (await receiveWebhook(platform, request)).status;
    }
    expect(await statusOf(payload)).toBe(400);
    expect(await statusOf(`${payload} `, 0)).toBe(400);
    expect(await statusOf(payload, 3600)).toBe(400);
    expect(await db.stripeEvent.count({ where: { id: "evt_sample" } })).toBe(0);
    expect(await statusOf(payload, 0)).toBe(200);
  });

  it("shows the operator an event that failed, until it is retried", async () => {
    const shopper = await person();
    await stripe.press((await shopper.api.billing.checkout(PLAYER_YEARLY)).url, "card");
    const event = stripe.takeEvents().at(-1);
    stripe.breakCalls(/invoices/);
    expect((await stripe.sendEvent(event)).status).toBe(500);
    const retry = () => operator.api.billing.retryEvent({ eventId: event.id });
    await expect(retry()).rejects.toThrow(/failed again/);
    expect((await operator.api.billing.failedEvents()).rows).toMatchObject([
      { type: "checkout.session.completed", failures: 2, problem: "The pretend Stripe is down." },
    ]);

    stripe.breakCalls(null);
    await retry();
    expect((await operator.api.billing.failedEvents()).rows).toEqual([]);
    expect(await planOf(shopper)).toBe("player");
  });
});

describe("licenses by invoice", () => {
  it("are live before the check, stay so when it is late, and grow to the same end date", async () => {
    const [staff, member] = [await person(), await person()];
    const now = clock.now();
    const { id: organizationId } = await db.organization.create({
      data: {
        name: "Sample Center",
        joinCode: "SAMPLE",
        createdAt: now,
        staff: { create: { personId: staff.id, role: "owner" } },
        licenses: { create: { personId: member.id, givenAt: now } },
      },
    });
    const held = () => paidLicenses(platform, db, organizationId);
    const contact = { name: "Sample Bookkeeper", email: "books@example.org" };
    const order = {
      organizationId,
      contact,
      licenses: 40,
      purchaseOrder: "PO-1",
      orderId: "first",
    };
    expect(await planOf(staff)).toBe("free");

    await startInvoicedLicenses(platform, order);
    await startInvoicedLicenses(platform, order);
    const [invoice, ...others] = (await licenseInvoices(platform, organizationId, 1)).rows;
    expect(others).toEqual([]);
    expect(invoice).toMatchObject({ status: "open", totalCents: 120_000, purchaseOrder: "PO-1" });
    expect(Date.parse(invoice.dueAt) - now).toBe(30 * DAY);

    const { endsAt } = await held();
    await stripe.passDays((endsAt - now) / 2 / DAY);
    expect(await held()).toMatchObject({ count: 40, isOverdue: true });
    expect([await planOf(staff), await planOf(member)]).toEqual(["teacher", "player"]);
    await recordCheck(platform, { invoiceId: invoice.id, checkNumber: "1041" });

    const more = { organizationId, licenses: 50 };
    expect(await previewMoreLicenses(platform, more)).toMatchObject({ dueCents: 15_000 });
    await addLicenses(platform, { ...more, purchaseOrder: "PO-2" });
    expect(await held()).toMatchObject({ count: 50, endsAt, isOverdue: false });
    expect((await licenseInvoices(platform, organizationId, 1)).rows).toMatchObject([
      { status: "open", totalCents: 15_000, purchaseOrder: "PO-2" },
      { status: "paid", checkNumber: "1041" },
    ]);
  });

  it("are warned of renewal while the check is late, and end if Stripe gives up on it", async () => {
    const { id: organizationId } = await db.organization.create({
      data: { name: "Sample Library", joinCode: "SAMPLE2", createdAt: clock.now() },
    });
    const contact = { name: "Sample Treasurer", email: "treasurer@example.org" };
    const order = { organizationId, contact, licenses: 5, purchaseOrder: "PO-3", orderId: "late" };
    await startInvoicedLicenses(platform, order);
    await stripe.passDays(340);
    await stripe.reconcile();
    expect(await mailTo(contact, /renews on/)).toMatchObject([
      { text: expect.stringContaining("an invoice for $180.00") },
    ]);

    const account = stripe.account();
    const theirs = account.state.subscriptions.find(({ metadata }) => metadata.orderId === "late");
    endSubscription(account, theirs, "payment_failed");
    await stripe.deliverEvents();
    expect(await paidLicenses(platform, db, organizationId)).toMatchObject({
      count: 5,
      renews: false,
    });
  });
});
