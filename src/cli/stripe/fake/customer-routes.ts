import { z } from "zod";
import { add, DAY_SECONDS, emit, find, findCustomer, stamp } from "./account";
import { endSubscription } from "./payments";
import {
  automaticTax,
  metadata,
  page,
  paging,
  route,
  text,
  where,
  whole,
  type Route,
} from "./route";
import { expireCheckout, firstInvoice, subscriptionFrom } from "./subscriptions";

const contact = { name: text.max(256).optional(), email: z.email().optional() };

export const CUSTOMER_ROUTES: Route[] = [
  route(
    "POST /v1/customers",
    { ...contact, metadata, test_clock: text.optional() },
    (account, params) => {
      const customer = add(account.state.customers, {
        ...stamp(account, "customer", "cus"),
        name: params.name ?? null,
        email: params.email ?? null,
        metadata: params.metadata,
        address: null,
        test_clock: params.test_clock && find(account.state.testClocks, params.test_clock).id,
        balance: 0,
        tax_exempt: "none",
        hidden: { paysBy: null },
      });
      emit(account, "customer.created", customer);
      return customer;
    },
  ),

  route("GET /v1/customers/:id", {}, ({ state }, _, id) => {
    const customer = find(state.customers, id);
    return customer.hidden.isDeleted ? { id, object: "customer", deleted: true } : customer;
  }),

  route("DELETE /v1/customers/:id", {}, (account, _, id) => {
    const customer = findCustomer(account, id);
    for (const subscription of where(account.state.subscriptions, { customer: id })) {
      if (subscription.status === "canceled") continue;
      endSubscription(account, subscription, "cancellation_requested");
    }
    customer.hidden = { paysBy: null, isDeleted: true };
    emit(account, "customer.deleted", customer);
    return { id, object: "customer", deleted: true };
  }),

  route(
    "POST /v1/customers/:id",
    {
      ...contact,
      tax_exempt: z.enum(["none", "exempt"]).optional(),
      address: z.partialRecord(z.enum(["line1", "postal_code", "country"]), text).optional(),
      invoice_settings: z.strictObject({ default_payment_method: text }).optional(),
    },
    (account, { invoice_settings, ...params }, id) => {
      const customer = Object.assign(findCustomer(account, id), params);
      if (invoice_settings) {
        const attached = where(account.state.paymentMethods, { customer: id });
        customer.hidden.paysBy = find(
          attached,
          invoice_settings.default_payment_method,
        ).hidden.paysBy;
      }
      emit(account, "customer.updated", customer);
      return customer;
    },
  ),

  route(
    "POST /v1/checkout/sessions",
    {
      mode: z.literal("subscription"),
      customer: text,
      line_items: z.tuple([z.strictObject({ price: text, quantity: whole.min(1) })]),
      success_url: z.url(),
      cancel_url: z.url(),
      metadata,
      discounts: z.tuple([z.strictObject({ coupon: text })]).optional(),
      subscription_data: z.strictObject({ metadata }).optional(),
      automatic_tax: automaticTax,
      customer_update: z.strictObject({ address: z.literal("auto") }).optional(),
    },
    (account, params) => {
      const { mode, customer, success_url, cancel_url } = params;
      const order = {
        customer,
        ...params.line_items[0],
        coupon: params.discounts?.[0].coupon,
        metadata: params.subscription_data?.metadata ?? {},
        collectsTax: params.automatic_tax?.enabled ?? false,
      };
      // Refuses a customer, price or coupon that doesn't exist.
      const { total } = firstInvoice(account, subscriptionFrom(account, order));
      const made = stamp(account, "checkout.session", "cs_test");
      return add(account.state.checkouts, {
        ...made,
        mode,
        customer,
        success_url,
        cancel_url,
        metadata: params.metadata,
        amount_total: total,
        status: "open",
        payment_status: "unpaid",
        subscription: null,
        url: `${account.url}/checkout/${made.id}`,
        expires_at: account.now + DAY_SECONDS,
        hidden: { order },
      });
    },
  ),

  route(
    "GET /v1/checkout/sessions",
    { ...paging, customer: text.optional(), status: text.optional() },
    ({ state }, { customer, status, ...params }) =>
      page(where(state.checkouts, { customer, status }), params),
  ),

  route("POST /v1/checkout/sessions/:id/expire", {}, (account, _, id) => {
    const session = find(account.state.checkouts, id);
    expireCheckout(account, session);
    return session;
  }),

  route(
    "POST /v1/billing_portal/sessions",
    { customer: text, configuration: text, return_url: z.url() },
    (account, { customer, configuration, return_url }) => {
      const { portalConfigurations, portalSessions } = account.state;
      find(portalConfigurations, configuration);
      const made = stamp(account, "billing_portal.session", "bps");
      return add(portalSessions, {
        ...made,
        customer: findCustomer(account, customer).id,
        return_url,
        url: `${account.url}/portal/${made.id}`,
      });
    },
  ),
];
