import { add, addMonths, ApiError, find, invalid, stamp, type Account } from "./account";
import type { Customer, State, TestClock } from "./objects";
import { route, text, where, whole, type Route } from "./route";

const MOST_TERMS_AT_ONCE = 2;

function customersOn({ customers }: State, clock: TestClock): Set<string> {
  return new Set(where(customers, { test_clock: clock.id }).map(({ id }) => id));
}

/** The account once for each time that it keeps, with only the objects that follow it. */
export function timelines(account: Account): Account[] {
  const { state } = account;
  const clockOf = new Map(state.customers.map(({ id, test_clock }) => [id, test_clock]));
  return [undefined, ...state.testClocks].map((clock) => {
    const follows = ({ customer }: { customer: string }): boolean =>
      clockOf.get(customer) === clock?.id;
    return {
      ...account,
      now: clock?.frozen_time ?? account.now,
      state: {
        ...state,
        checkouts: state.checkouts.filter(follows),
        subscriptions: state.subscriptions.filter(follows),
        invoices: state.invoices.filter(follows),
      },
    };
  });
}

/** A call about a test clock's customer, plan or invoice happens at that clock's time. */
export function atTimeOf(account: Account, ids: unknown[]): Account {
  const { customers, subscriptions, invoices, testClocks } = account.state;
  if (testClocks.length === 0) return account;
  const owned = [...subscriptions, ...invoices].find(({ id }) => ids.includes(id));
  const isConcerned = ({ id }: Customer): boolean => id === owned?.customer || ids.includes(id);
  const clockId = customers.find(isConcerned)?.test_clock;
  return clockId ? { ...account, now: ready(account, clockId).frozen_time } : account;
}

function ready({ state }: Account, id: string): TestClock {
  const clock = find(state.testClocks, id);
  if (clock.status !== "ready") throw new ApiError(429, "The test clock is still advancing.");
  return clock;
}

function furthestAdvance({ state }: Account, clock: TestClock): number {
  const customers = customersOn(state, clock);
  const months = state.subscriptions
    .filter(({ customer, status }) => customers.has(customer) && status !== "canceled")
    .map(({ items }) => (items.data[0].price.recurring.interval === "month" ? 1 : 12));
  return addMonths(clock.frozen_time, MOST_TERMS_AT_ONCE * Math.min(12, ...months));
}

function deleteClock(state: State, clock: TestClock): void {
  const customers = customersOn(state, clock);
  const isKept = ({ customer }: { customer: string }): boolean => !customers.has(customer);
  state.testClocks = state.testClocks.filter((each) => each !== clock);
  state.customers = state.customers.filter(({ id }) => !customers.has(id));
  state.subscriptions = state.subscriptions.filter(isKept);
  state.invoices = state.invoices.filter(isKept);
  state.charges = state.charges.filter(isKept);
  state.setupIntents = state.setupIntents.filter(isKept);
  state.paymentMethods = state.paymentMethods.filter(isKept);
}

export const TEST_CLOCK_ROUTES: Route[] = [
  route(
    "POST /v1/test_helpers/test_clocks",
    { frozen_time: whole, name: text },
    (account, params) =>
      add(account.state.testClocks, {
        ...stamp(account, "test_helpers.test_clock", "clock"),
        ...params,
        status: "ready",
        status_details: {},
      }),
  ),

  route(
    "POST /v1/test_helpers/test_clocks/:id/advance",
    { frozen_time: whole },
    (account, { frozen_time: target }, id) => {
      const clock = ready(account, id);
      if (target <= clock.frozen_time || target > furthestAdvance(account, clock)) {
        throw invalid("A test clock moves forward, by two terms of its shortest plan at most.");
      }
      clock.status = "advancing";
      clock.status_details = { advancing: { target_frozen_time: target } };
      return clock;
    },
  ),

  // An advance ends only after it has been seen under way, so a caller that doesn't wait fails.
  route("GET /v1/test_helpers/test_clocks/:id", {}, ({ state }, _, id) => {
    const clock = find(state.testClocks, id);
    const seen = { ...clock };
    if (clock.status_details.advancing) {
      clock.frozen_time = clock.status_details.advancing.target_frozen_time;
      clock.status = "ready";
      clock.status_details = {};
    }
    return seen;
  }),

  route("DELETE /v1/test_helpers/test_clocks/:id", {}, (account, _, id) => {
    deleteClock(account.state, ready(account, id));
    return { id, object: "test_helpers.test_clock", deleted: true };
  }),
];
