import { describe, expect, it } from "vitest";
import { changeWayToPay } from "@/cli/stripe/fake/subscriptions";
import {
  PURCHASE_ORDER,
  sampleOrganization,
} from "@/server/business/organizations/testing/sample-organization";
import { DAY, HOUR } from "@/server/platform/clock";
import { reconcileJob } from "../sync/reconcile";
import { openShop } from "../testing/buyers";

const { school, stripe, operator, person, staySignedIn, buy, planOf, atStripe, mailTo } =
  await openShop();
const { platform, clock } = school;
const { db } = platform;

const MONTHLY = { interval: "month" };
const PLAYER_YEARLY = { plan: "player", interval: "year" };
const TEACHER_YEARLY = { plan: "teacher", interval: "year" };

function payBy(buyer, way) {
  const { account, customer } = atStripe(buyer);
  changeWayToPay(account, customer, way);
}

async function daysPass(days) {
  await stripe.passDays(days);
  await stripe.reconcile();
  await reconcileJob.run(platform, {});
  await school.runJobs();
}

/** 6:23 pm in California, in winter, when it is already tomorrow in UTC. */
function goToEvening() {
  clock.advance(DAY - (clock.now() % DAY) + 2 * HOUR + 23 * 60_000);
}

const onScreen = (iso, timeZone = "America/Los_Angeles") =>
  new Date(iso).toLocaleDateString("en-US", { dateStyle: "long", timeZone });

async function learner() {
  const buyer = await person();
  await db.person.update({ where: { id: buyer.id }, data: { isTeacher: false } });
  return buyer;
}

async function studentWithCode() {
  const { teacher, classId, students } = await school.classroom(["Sample Student"]);
  const student = await staySignedIn(students[0]);
  await staySignedIn(teacher);
  const details = { classId, personId: student.id, name: "Sample Student", phone: null };
  return { student, setAddress: (email) => teacher.api.students.correct({ ...details, email }) };
}

describe("a date in a letter", () => {
  it.each([
    ["America/Los_Angeles", "America/Los_Angeles"],
    ["Europe/London", "Europe/London"],
    [undefined, "America/Los_Angeles"],
  ])("is the one on the screen, when the zone we know is %s", async (timeZone, trueZone) => {
    goToEvening();
    const buyer = await person();
    await buyer.api.accounts.update({ timeZone });
    await buy(buyer);
    const until = async () =>
      onScreen((await buyer.api.billing.mine()).subscription.until, trueZone);

    await daysPass(340);
    const renewal = await until();
    expect(await mailTo(buyer, /renews/)).toMatchObject([
      { subject: `Your plan renews on ${renewal}` },
    ]);
    await buyer.api.billing.cancel();
    expect((await mailTo(buyer, /canceled/))[0].text).toContain(renewal);

    await buyer.api.billing.resume();
    payBy(buyer, "declinedCard");
    await daysPass(28);
    expect((await mailTo(buyer, /didn't go through/))[0].text).toContain(await until());
  });

  it("comes from no zone that doesn't exist", async () => {
    const { api } = await person();
    await expect(api.accounts.update({ timeZone: "Mars/Olympus" })).rejects.toThrow(/time zone/);
  });
});

describe("the end of a plan", () => {
  it.each([
    ["its buyer cancels", (buyer) => buyer.api.billing.cancel()],
    ["its card is declined", (buyer) => payBy(buyer, "declinedCard")],
    [
      "the operator ends it in Stripe",
      (buyer) => stripe.sdk.subscriptions.cancel(atStripe(buyer).subscriptions[0].id),
    ],
  ])("is told once, by the next day, when %s", async (_, end) => {
    const buyer = await buy(await person(), MONTHLY);
    await daysPass(1);
    expect(await mailTo(buyer, /has ended/)).toEqual([]);
    await end(buyer);
    for (const days of [15, 16, 7, 8, 30]) {
      await daysPass(days);
      const hasEnded = (await planOf(buyer)) === "free";
      expect(await mailTo(buyer, /has ended/)).toHaveLength(hasEnded ? 1 : 0);
    }
    expect(await planOf(buyer)).toBe("free");
  });

  it("is not told of a plan that renewed unheard, or that never began", async () => {
    const steady = await buy(await person(), MONTHLY);
    clock.advance(50 * DAY);
    stripe.takeEvents();
    const waiting = await buy(await person(), MONTHLY, "bankDebit");
    await stripe.reconcile();
    for (const buyer of [steady, waiting]) expect(await mailTo(buyer, /has ended/)).toEqual([]);
  });
});

describe("a cancellation", () => {
  it("is confirmed once when it succeeds on its retry", async () => {
    const buyer = await buy(await person());
    // Stripe takes the change, and its reply is lost.
    const { id } = atStripe(buyer).subscriptions[0];
    await stripe.sdk.subscriptions.update(id, { cancel_at_period_end: true });
    await Promise.all([buyer.api.billing.cancel(), buyer.api.billing.cancel()]);
    await daysPass(1);
    expect(await mailTo(buyer, /canceled/)).toHaveLength(1);
  });

  it("is confirmed once from the portal, and again after a change of mind", async () => {
    const buyer = await buy(await person());
    const { url } = await buyer.api.billing.portal();
    await stripe.press(url, `cancel ${atStripe(buyer).subscriptions[0].id}`);
    await daysPass(1);
    expect(await mailTo(buyer, /canceled/)).toHaveLength(1);
    await buyer.api.billing.resume();
    await buyer.api.billing.cancel();
    expect(await mailTo(buyer, /canceled/)).toHaveLength(2);
  });

  it("of an unpaid plan gets one letter for that and the end, however often it is pressed", async () => {
    const buyer = await buy(await person(), MONTHLY);
    payBy(buyer, "declinedCard");
    await daysPass(33);
    await buyer.api.billing.cancel();
    await buyer.api.billing.cancel();
    await daysPass(1);
    expect(await mailTo(buyer, /canceled|ended/)).toMatchObject([
      { subject: "Your plan is canceled, and has ended" },
    ]);
  });
});

describe("a buyer with no e-mail address", () => {
  it("is asked for one before paying, and is written to there", async () => {
    const { student } = await studentWithCode();
    await expect(student.api.billing.checkout(PLAYER_YEARLY)).rejects.toThrow(/e-mail address/);
    await buy(student, { email: "typed@example.org" });
    await daysPass(340);
    expect(await mailTo({ email: "typed@example.org" }, /renews/)).toHaveLength(1);
    expect(await student.api.billing.unreachablePlan()).toBeNull();
  });

  it("who bought already is warned on screen, and gets the letter on giving one", async () => {
    const { student } = await studentWithCode();
    await buy(student, { ...MONTHLY, email: "never@example.org" });
    atStripe(student).customer.email = null;
    payBy(student, "declinedCard");
    await daysPass(33);
    expect(await student.api.billing.unreachablePlan()).toMatchObject({ stage: "inGrace" });
    await student.api.billing.setAddress({ email: "late@example.org" });
    expect(await mailTo({ email: "late@example.org" }, /didn't go through/)).toHaveLength(1);
    expect(await student.api.billing.unreachablePlan()).toBeNull();
  });

  it("is followed to each new address, by Stripe too, and not lost when it is removed", async () => {
    const { student, setAddress } = await studentWithCode();
    await setAddress("first@example.org");
    await buy(student);
    await setAddress("second@example.org");
    await daysPass(1);
    expect(atStripe(student).customer.email).toBe("second@example.org");
    await setAddress(null);
    await daysPass(340);
    expect(await mailTo({ email: "second@example.org" }, /renews/)).toHaveLength(1);

    await setAddress("third@example.org");
    await student.api.billing.cancel();
    expect(await mailTo({ email: "third@example.org" }, /canceled/)).toHaveLength(1);
    expect(await mailTo({ email: "second@example.org" }, /canceled/)).toEqual([]);
    expect(await mailTo({ email: "first@example.org" }, /./)).toEqual([]);
  });

  it("keeps an address given in Stripe's portal, beside the account's", async () => {
    const buyer = await buy(await person());
    await stripe.sdk.customers.update(atStripe(buyer).customer.id, { email: "son@example.org" });
    await daysPass(1);
    await buyer.api.billing.cancel();
    expect((await buyer.api.billing.mine()).addresses).toEqual([buyer.email, "son@example.org"]);
    expect(await mailTo({ email: "son@example.org" }, /canceled/)).toHaveLength(1);
  });
});

describe("a payment while Stripe is failing", () => {
  async function returningBuyerPays() {
    const buyer = await buy(await person(), MONTHLY);
    await buyer.api.billing.cancel();
    await daysPass(32);
    await stripe.press((await buyer.api.billing.checkout(PLAYER_YEARLY)).url, "card");
    stripe.breakCalls(/./);
    return buyer;
  }

  it.each([
    ["the buyer comes back", (buyer) => buyer.api.billing.checkedOut()],
    ["only its event comes", () => stripe.deliverEvents()],
  ])("is shown as being confirmed when %s", async (_, hear) => {
    const buyer = await returningBuyerPays();
    await hear(buyer);
    expect(await buyer.api.billing.mine()).toMatchObject({ isConfirming: true });
    stripe.breakCalls(null);
    await buyer.api.billing.refresh();
    expect(await buyer.api.billing.mine()).toMatchObject({ isConfirming: false, plan: "player" });
  });

  it("is shown so for an organization's licenses too", async () => {
    const { owner, ours, overview } = await sampleOrganization(school);
    const { url } = await owner.api.orders.buyByCard({ ...ours, licenses: 5, email: owner.email });
    await stripe.press(url, "card");
    stripe.breakCalls(/./);
    for (const afresh of [true, false]) {
      expect(await owner.api.orders.overview({ ...ours, afresh })).toMatchObject({
        isConfirming: true,
      });
    }
    expect(await overview()).toMatchObject({ isConfirming: true });
    stripe.breakCalls(null);
    await stripe.deliverEvents();
    expect(await owner.api.orders.overview(ours)).toMatchObject({
      isConfirming: false,
      term: { licenses: 5 },
    });
  });
});

describe("a learner becomes a teacher", () => {
  const teaches = async (buyer) => (await buyer.api.accounts.me()).isTeacher;

  it("by paying for Teacher, and not by opening its checkout", async () => {
    const buyer = await learner();
    const { url } = await buyer.api.billing.checkout(TEACHER_YEARLY);
    expect(await teaches(buyer)).toBe(false);
    await stripe.pay(url);
    expect(await teaches(buyer)).toBe(true);
  });

  it("by an upgrade that is paid, and not by one that is declined", async () => {
    const buyer = await buy(await learner());
    const { pricedAt } = await buyer.api.billing.previewUpgrade(TEACHER_YEARLY);
    const upgrade = () => buyer.api.billing.upgrade({ ...TEACHER_YEARLY, pricedAt });
    payBy(buyer, "declinedCard");
    await expect(upgrade()).rejects.toThrow(/declined/);
    expect(await teaches(buyer)).toBe(false);
    payBy(buyer, "card");
    await upgrade();
    expect(await teaches(buyer)).toBe(true);
  });

  it("never with a class's code, and is told so before paying", async () => {
    const { student } = await studentWithCode();
    await expect(
      student.api.billing.checkout({ ...TEACHER_YEARLY, email: "code@example.org" }),
    ).rejects.toThrow(/account of your own/);
  });
});

describe("an organization's letters", () => {
  it("name it, reach those who can act, and tell the billing contact whom to ask", async () => {
    goToEvening();
    const { owner, ours, order, hire } = await sampleOrganization(school);
    await staySignedIn(owner);
    await owner.api.accounts.update({ timeZone: "Europe/London" });
    const [administrator, teacher] = [await hire("administrator"), await hire("teacher")];
    const contact = { email: PURCHASE_ORDER.billingEmail };
    await operator.api.operator.approveOrder(await order(40));
    const { endsAt } = (await owner.api.orders.overview(ours)).term;

    await daysPass(340);
    const [toOwner] = await mailTo(owner, /renews on/);
    const [toContact] = await mailTo(contact, /renews on/);
    expect(toOwner.subject).toContain(onScreen(endsAt, "Europe/London"));
    expect(toOwner.text).toContain(`/organizations/${ours.organizationId}/orders`);
    expect(toOwner.text).toMatch(/no purchase order number yet.*Give a number/);
    expect(toContact.subject).toContain(onScreen(endsAt));
    expect(toContact.text).toContain("ask Sample administrator or Sample Director");
    expect(toContact.text).not.toContain("/organizations/");

    await owner.api.orders.setRenewal({ ...ours, renews: false });
    await daysPass(30);
    const about = /Sample Center.*(renews on|canceled|ended)/;
    for (const reader of [owner, administrator, contact]) {
      expect(await mailTo(reader, about)).toHaveLength(3);
    }
    expect(await mailTo(teacher, about)).toEqual([]);
    expect(await mailTo(owner, /Sample Center.*ready/)).toHaveLength(1);
  });

  it("come once to an owner who is the billing contact, when a card fails", async () => {
    const { owner, ours } = await sampleOrganization(school, { licenses: 5 });
    const account = stripe.account();
    const customer = account.state.customers.find(
      ({ metadata }) => metadata.organizationId === ours.organizationId,
    );
    changeWayToPay(account, customer, "declinedCard");
    await daysPass(368);
    expect(await mailTo(owner, /Sample Center.*didn't go through/)).toHaveLength(1);
  });
});
