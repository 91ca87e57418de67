import { nanoid } from "nanoid";
import Stripe from "stripe";
import { billingSettings } from "@/server/platform/billing-settings";
import { SECOND } from "@/server/platform/clock";
import { AppError } from "@/server/platform/errors";
import type { Platform } from "@/server/platform/platform";
import type { BillingSettings } from "@/server/platform/settings";

const CONFLICT = 409;

export function createStripe({
  secretKey,
  demoUrl,
}: Pick<BillingSettings, "secretKey" | "demoUrl">): Stripe {
  const demo = demoUrl ? new URL(demoUrl) : null;
  return new Stripe(secretKey, {
    // Two tries end before a browser gives up, so the buyer learns that it is Stripe that is slow.
    timeout: 8 * SECOND,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(demo && { protocol: "http", host: demo.hostname, port: demo.port }),
  });
}

/** Never call it inside a transaction, which would be held open for as long as Stripe takes. */
export async function askStripe<T>(
  platform: Platform,
  request: (stripe: Stripe) => Promise<T>,
): Promise<T> {
  try {
    return await request(createStripe(billingSettings(platform)));
  } catch (error) {
    if (!(error instanceof Stripe.errors.StripeError)) throw error;
    platform.log.warn({ err: error }, "Stripe refused or failed a request");
    throw explained(error);
  }
}

/**
 * For a request that makes something. The key is stored, so a double click or a retry after a lost
 * reply shares it and gets the first result. It is dropped once Stripe has given a final answer,
 * which Stripe would otherwise repeat for a day, even if it was a failure.
 */
export async function askStripeOnce<T>(
  platform: Platform,
  purpose: string,
  request: (stripe: Stripe, once: Stripe.RequestOptions) => Promise<T>,
): Promise<T> {
  const requests = platform.db.stripeRequest;
  return askStripe(platform, async (stripe) => {
    const { key } = await requests.upsert({
      where: { purpose },
      create: { purpose, key: nanoid() },
      update: { purpose },
    });
    let isSettled = true;
    try {
      return await request(stripe, { idempotencyKey: key });
    } catch (error) {
      isSettled = !mayStillHappen(error);
      throw error;
    } finally {
      if (isSettled) await requests.deleteMany({ where: { purpose, key } });
    }
  });
}

function mayStillHappen(error: unknown): boolean {
  return (
    error instanceof Stripe.errors.StripeConnectionError ||
    (error instanceof Stripe.errors.StripeError && error.statusCode === CONFLICT)
  );
}

function explained(cause: Stripe.errors.StripeError): AppError {
  if (cause instanceof Stripe.errors.StripeCardError) {
    const advice = "Nothing has changed. Please update your card, then try again.";
    return new AppError("conflict", `${cause.message} ${advice}`, { cause });
  }
  if (cause instanceof Stripe.errors.StripeIdempotencyError) {
    const message = "Another purchase was being started just then. Please try again.";
    return new AppError("conflict", message, { cause });
  }
  const message = "Our payment service couldn't do that just now. Please try again in a minute.";
  return new AppError("unavailable", message, { cause });
}

export async function everyPage<T>(list: AsyncIterable<T>): Promise<T[]> {
  const items: T[] = [];
  for await (const item of list) items.push(item);
  return items;
}

/** Stripe gives a related object as its id, unless it was asked to expand it. */
export function idOf(related: string | { id: string } | null | undefined): string | null {
  return typeof related === "string" ? related : (related?.id ?? null);
}

export function fromSeconds(seconds: number): Date {
  return new Date(seconds * SECOND);
}

export function toSeconds(date: Date): number {
  return Math.floor(date.getTime() / SECOND);
}
