import { z } from "zod";
import { find } from "./account";
import type { Charge } from "./objects";
import { ofCustomer, page, paging, route, text, where, whole, type Route } from "./route";

const ofCharge = { ...paging, charge: text.optional() };
const EXPANDED_PAGE = { limit: 10 };

export const PAYMENT_ROUTES: Route[] = [
  route(
    "GET /v1/charges",
    { ...ofCustomer, expand: z.tuple([z.literal("data.refunds")]).optional() },
    ({ state }, { customer, expand, ...params }) => {
      function withRefunds(charge: Charge): Charge & { refunds: object } {
        const refunds = page(where(state.refunds, { charge: charge.id }), EXPANDED_PAGE);
        return { ...charge, refunds };
      }
      const charges = where(state.charges, { customer });
      return page(expand ? charges.map(withRefunds) : charges, params);
    },
  ),

  route("GET /v1/charges/:id", {}, ({ state }, _, id) => find(state.charges, id)),

  route("GET /v1/refunds", ofCharge, ({ state }, { charge, ...params }) =>
    page(where(state.refunds, { charge }), params),
  ),

  route("GET /v1/disputes", ofCharge, ({ state }, { charge, ...params }) =>
    page(where(state.disputes, { charge }), params),
  ),

  route("GET /v1/credit_notes", ofCustomer, ({ state }, { customer, ...params }) =>
    page(where(state.creditNotes, { customer }), params),
  ),

  route(
    "GET /v1/events",
    { ...paging, created: z.strictObject({ gte: whole }), types: z.array(text).max(20) },
    ({ state }, { created, types, ...params }) => {
      const events = state.events.filter(
        (event) => event.created >= created.gte && types.includes(event.type),
      );
      return page(events, params);
    },
  ),
];
