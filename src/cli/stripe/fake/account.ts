import { customAlphabet } from "nanoid";
import type Stripe from "stripe";
import type { Customer, Event, List, State } from "./objects";

export const HOUR_SECONDS = 60 * 60;
export const DAY_SECONDS = 24 * HOUR_SECONDS;

/** The pretend Stripe account at one instant, in seconds. */
export type Account = { state: State; now: number; url: string };

type ErrorBody = { type: Stripe.RawErrorType; code?: string; param?: string };

/** Sent in the shape from which the SDK makes its own errors. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly body: ErrorBody = { type: "invalid_request_error" },
  ) {
    super(message);
  }
}

export function invalid(message: string, details: Omit<ErrorBody, "type"> = {}): ApiError {
  return new ApiError(400, message, { type: "invalid_request_error", ...details });
}

export function declined(): ApiError {
  const body = { type: "card_error", code: "card_declined" } as const;
  return new ApiError(402, "Your card was declined.", body);
}

export function find<Item extends { id: string }>(items: Item[], id: string | undefined): Item {
  const item = items.find((each) => each.id === id);
  if (item) return item;
  const body = { type: "invalid_request_error", code: "resource_missing" } as const;
  throw new ApiError(404, `No such object: '${id}'`, body);
}

/** A deleted customer keeps its history, and can be given nothing new. */
export function findCustomer({ state }: Account, id: string): Customer {
  const kept = state.customers.filter(({ hidden }) => !hidden.isDeleted);
  return find(kept, id);
}

const randomPart = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 20);

export function newId(prefix: string): string {
  return `${prefix}_${randomPart()}`;
}

/** The fields that every new object begins with. */
export function stamp<const Kind extends string>(
  { now }: Account,
  object: Kind,
  prefix: string,
): { id: string; object: Kind; created: number; livemode: boolean } {
  return { id: newId(prefix), object, created: now, livemode: false };
}

export function add<Item>(items: Item[], item: NoInfer<Item>): Item {
  items.push(item);
  return item;
}

export function listOf<const Items extends unknown[]>(
  data: Items,
): List<Items[number]> & { data: Items } {
  return { object: "list", data, has_more: false, url: "" };
}

export function publicJson(value: object): string {
  return JSON.stringify(value, (key, field: unknown) => (key === "hidden" ? undefined : field));
}

/** An event holds the object as it was then, and is stale by the time it is delivered. */
export function emit(account: Account, type: Event["type"], subject: object): void {
  const object = JSON.parse(publicJson(subject)) as object;
  const event = { ...stamp(account, "event", "evt"), type, data: { object } };
  account.state.events.push(event);
  account.state.outbox.push(event);
}

/** January 31 plus a month is the last day of February. */
export function addMonths(seconds: number, months: number): number {
  const date = new Date(seconds * 1000);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() / 1000;
}
