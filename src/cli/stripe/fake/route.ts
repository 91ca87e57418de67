import { z } from "zod";
import { find, invalid, type Account } from "./account";
import type { List } from "./objects";

export type Route = {
  /** Such as `GET /v1/invoices/:id`. */
  pattern: string;
  answer(account: Account, params: unknown, id: string): object;
};

// The SDK sends a form, in which everything is text.
export const text = z.string();
export const whole = z.coerce.number().int();
export const flag = z.stringbool();
export const metadata = z.record(z.string(), z.string().max(500)).default({});
export const automaticTax = z.strictObject({ enabled: flag }).optional();
export const paging = { limit: whole.min(1).max(100).default(10), starting_after: text.optional() };
export const ofCustomer = { ...paging, customer: text.optional() };

/** A parameter that the fake doesn't know is refused, as Stripe does, so none is silently ignored. */
export function route<Fields extends z.ZodRawShape>(
  pattern: string,
  fields: Fields,
  answer: (account: Account, params: z.infer<z.ZodObject<Fields>>, id: string) => object,
): Route {
  const schema = z.strictObject(fields);
  return {
    pattern,
    answer(account, params, id) {
      const { data, error } = schema.safeParse(params);
      if (error) throw refusalOf(error);
      return answer(account, data, id);
    },
  };
}

function refusalOf({ issues: [issue] }: z.ZodError): Error {
  if (issue?.code === "unrecognized_keys") {
    const param = issue.keys[0];
    return invalid(`Received unknown parameter: ${param}`, { code: "parameter_unknown", param });
  }
  const param = issue?.path.join(".");
  return invalid(`Invalid ${param}: ${issue?.message}`, { param });
}

/** Newest first. */
export function page<Item extends { id: string }>(
  oldestFirst: Item[],
  { limit, starting_after }: { limit: number; starting_after?: string },
): List<Item> {
  const items = oldestFirst.toReversed();
  const start = starting_after ? items.indexOf(find(items, starting_after)) + 1 : 0;
  const data = items.slice(start, start + limit);
  return { object: "list", data, has_more: start + limit < items.length, url: "" };
}

/** Keeps what matches each filter that was given. */
export function where<Item extends object>(
  items: Item[],
  filters: { [Field in keyof Item]?: unknown },
): Item[] {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  return items.filter((item) =>
    given.every(([field, value]) => item[field as keyof Item] === value),
  );
}
