import { z } from "zod";
import { add, find, invalid, stamp } from "./account";
import { flag, metadata, page, paging, route, text, where, whole, type Route } from "./route";

const tier = z.strictObject({ unit_amount: whole, up_to: z.union([z.literal("inf"), whole]) });

function unused(items: { id: string }[], id: string): string {
  if (!items.some((item) => item.id === id)) return id;
  throw invalid(`An object with the id '${id}' already exists.`, {
    code: "resource_already_exists",
  });
}

export const CATALOG_ROUTES: Route[] = [
  route("GET /v1/products", { ...paging, ids: z.array(text).optional() }, ({ state }, params) => {
    const asked = state.products.filter(({ id }) => params.ids?.includes(id) ?? true);
    return page(asked, params);
  }),

  route("POST /v1/products", { id: text, name: text }, (account, { id, name }) => {
    const { products } = account.state;
    const made = stamp(account, "product", "prod");
    return add(products, { ...made, id: unused(products, id), name, active: true });
  }),

  route(
    "GET /v1/prices",
    { ...paging, active: flag.optional(), lookup_keys: z.array(text).optional() },
    ({ state }, { active, lookup_keys: keys, ...params }) => {
      const asked = state.prices.filter(
        ({ lookup_key }) => keys?.includes(lookup_key ?? "") ?? true,
      );
      return page(where(asked, { active }), params);
    },
  ),

  route(
    "POST /v1/prices",
    {
      product: text,
      currency: z.literal("usd"),
      recurring: z.strictObject({ interval: z.enum(["month", "year"]) }),
      tax_behavior: z.literal("exclusive"),
      lookup_key: text.max(200),
      transfer_lookup_key: flag.default(false),
      unit_amount: whole.optional(),
      billing_scheme: z.enum(["per_unit", "tiered"]).default("per_unit"),
      tiers_mode: z.literal("volume").optional(),
      tiers: z.array(tier).default([]),
    },
    (account, params) => {
      const { prices, products } = account.state;
      const { currency, recurring, lookup_key, billing_scheme } = params;
      for (const holder of where(prices, { lookup_key })) {
        if (!params.transfer_lookup_key) throw invalid("A price already uses that lookup key.");
        holder.lookup_key = null;
      }
      const tiers = params.tiers.map(({ unit_amount, up_to }) => ({
        unit_amount,
        up_to: up_to === "inf" ? null : up_to,
      }));
      return add(prices, {
        ...stamp(account, "price", "price"),
        currency,
        recurring,
        lookup_key,
        billing_scheme,
        product: find(products, params.product).id,
        active: true,
        unit_amount: params.unit_amount ?? null,
        tiers_mode: params.tiers_mode ?? null,
        hidden: { tiers },
      });
    },
  ),

  route("GET /v1/coupons", paging, ({ state }, params) => page(state.coupons, params)),

  route(
    "POST /v1/coupons",
    {
      id: text,
      name: text.max(40),
      percent_off: whole,
      duration: z.literal("repeating"),
      duration_in_months: whole,
    },
    (account, params) => {
      const { coupons } = account.state;
      const made = stamp(account, "coupon", "co");
      return add(coupons, { ...made, ...params, id: unused(coupons, params.id) });
    },
  ),

  route(
    "GET /v1/billing_portal/configurations",
    { ...paging, active: flag.optional() },
    ({ state }, { active, ...params }) =>
      page(where(state.portalConfigurations, { active }), params),
  ),

  route(
    "POST /v1/billing_portal/configurations",
    { metadata, features: z.record(text, z.looseObject({ enabled: flag })) },
    (account, params) =>
      add(account.state.portalConfigurations, {
        ...stamp(account, "billing_portal.configuration", "bpc"),
        ...params,
        active: true,
      }),
  ),
];
