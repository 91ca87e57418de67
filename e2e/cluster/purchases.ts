import type { Cluster } from "./cluster";
import { signUpAsTeacher, withRetries, type Person } from "./person";
import { until } from "./until";

export type Buyer = { person: Person; email: string; plan: string; payments: number };

export interface Purchases {
  buyers: Buyer[];
  /** Signs up someone who pays for the Teacher plan, with nothing going wrong. */
  addTeacher(): Promise<Person>;
  /** Stripe charges for an upgrade and does not answer, so the buyer presses the button again. */
  upgradeUnanswered(): Promise<void>;
  /** The buyer pays and closes the browser, and Stripe does not answer about its own event. */
  payUnanswered(): Promise<void>;
  /** Waits for the buyers who are still trying. */
  settle(): Promise<void>;
}

/** The SDK tries twice, so this many calls must hang before it gives up. */
const TRIES = 2;

export function startPurchases({ proxy, stripe }: Cluster): Purchases {
  const buyers: Buyer[] = [];
  const trying: Promise<unknown>[] = [];

  async function openCheckout(plan: "player" | "teacher") {
    const email = `buyer${buyers.length}@example.org`;
    const person = await signUpAsTeacher({ url: proxy.url, name: "Sample Buyer", email });
    const { url } = await person.api.billing.checkout.mutate({ plan, interval: "month" });
    const buyer = { person, email, plan, payments: 1 };
    buyers.push(buyer);
    const body = new URLSearchParams({ press: "card" });
    return {
      buyer,
      customer: stripe.state().customers.find((each) => each.email === email)!.id,
      pay: () => fetch(url, { method: "POST", body, redirect: "manual" }),
    };
  }

  async function buy(plan: "player" | "teacher") {
    const checkout = await openCheckout(plan);
    await checkout.pay();
    await checkout.buyer.person.api.billing.refresh.mutate();
    return checkout;
  }

  return {
    buyers,
    addTeacher: async () => (await buy("teacher")).buyer.person,
    async upgradeUnanswered() {
      const { buyer, customer } = await buy("player");
      const { api } = buyer.person;
      const choice = { plan: "teacher", interval: "month" } as const;
      const { pricedAt } = await api.billing.previewUpgrade.mutate(choice);
      const { id } = stripe.state().subscriptions.find((each) => each.customer === customer)!;
      const hang = stripe.hang(`POST /v1/subscriptions/${id}`, TRIES);
      Object.assign(buyer, { plan: choice.plan, payments: 2 });
      const upgrade = withRetries(() => api.billing.upgrade.mutate({ ...choice, pricedAt }));
      // Its failure is thrown by `settle`.
      upgrade.catch(() => undefined);
      trying.push(upgrade);
      await until("Stripe leaves the upgrade unanswered", () => hang.left < TRIES);
    },
    async payUnanswered() {
      const { customer, pay } = await openCheckout("player");
      const hang = stripe.hang(`GET /v1/subscriptions?customer=${customer}`, TRIES);
      await pay();
      await until("Stripe leaves a read unanswered", () => hang.left < TRIES);
    },
    async settle() {
      await Promise.all(trying);
      await until("Stripe's events are all taken", () => stripe.state().outbox.length === 0);
    },
  };
}
