import { customAlphabet } from "nanoid";
import { afterEach } from "vitest";
import { openSchool } from "@/server/testing/school";

const word = customAlphabet("BCDGHJKPQVWXZ", 8);

/** A school that sells plans, with the people and actions that billing's tests have in common. */
export async function openShop() {
  const school = await openSchool({ billing: true });
  const { stripe, platform } = school;

  // Otherwise every earlier test's plans would renew whenever a later one moves the clock.
  afterEach(() => {
    for (const subscription of stripe.account().state.subscriptions)
      subscription.status = "canceled";
    stripe.takeEvents();
    stripe.account().state.givesUpAs = "canceled";
    stripe.breakCalls(null);
  });

  /** These tests let years go by. */
  async function staySignedIn(browser) {
    const data = { expiresAt: new Date("2200-01-01") };
    await platform.db.session.update({ where: { id: browser.sessionId }, data });
    return browser;
  }

  const person = async (name = "Sample Buyer") => staySignedIn(await school.teacher(name));
  const operator = await staySignedIn(await school.operator());

  /** Pays and comes back, before any event has arrived. */
  async function buy(shopper, choice = {}, way = "card") {
    const { url } = await shopper.api.billing.checkout({
      plan: "player",
      interval: "year",
      ...choice,
    });
    await stripe.press(url, way);
    await shopper.api.billing.refresh();
    return shopper;
  }

  async function makeAffiliate(shopper) {
    await shopper.api.affiliates.join({ audience: "A sample class", payTo: "sample@example.org" });
    const { id } = await platform.db.affiliate.findUnique({ where: { personId: shopper.id } });
    await operator.api.affiliates.decide({ affiliateId: id, decision: "approved" });
    const code = word();
    await shopper.api.affiliates.chooseCode({ code });
    return Object.assign(shopper, { code, affiliateId: id });
  }

  /** The buyer's rows in the pretend Stripe. */
  function atStripe(shopper) {
    const account = stripe.account();
    const { customers, subscriptions, charges, checkouts } = account.state;
    const customer = customers.find(({ metadata }) => metadata.personId === shopper.id);
    const ofCustomer = (rows) => rows.filter((row) => row.customer === customer.id);
    return {
      account,
      customer,
      subscriptions: ofCustomer(subscriptions),
      checkouts: ofCustomer(checkouts),
      charges: ofCustomer(charges).filter(({ paid }) => paid),
    };
  }

  async function mailTo({ email }, subject) {
    await school.runJobs();
    return school.mailbox.unread.filter((mail) => mail.to === email && subject.test(mail.subject));
  }

  return {
    school,
    stripe,
    operator,
    person,
    staySignedIn,
    buy,
    makeAffiliate,
    atStripe,
    mailTo,
    affiliate: async (name = "Sample Affiliate") => makeAffiliate(await person(name)),
    planOf: async (shopper) => (await shopper.api.billing.mine()).plan,
  };
}
