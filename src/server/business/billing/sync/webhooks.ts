import Stripe from "stripe";
import type { StripeEvent } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { AppError, found } from "@/server/platform/errors";
import { readPage, type Paged } from "@/server/platform/lists/paging";
import type { Platform } from "@/server/platform/platform";
import { payerOfCustomer } from "../payers";
import { customerOf, EVENT_TYPES, subjectOf } from "./events";
import { syncPayer } from "./sync";

export type FailedEvent = {
  id: string;
  type: string;
  receivedAt: string;
  failures: number;
  problem: string;
};

/** Any answer but a 2xx makes Stripe send the event again, for three days. */
export async function receiveWebhook(platform: Platform, request: Request): Promise<Response> {
  const { settings, db, clock } = platform;
  if (!settings.billing) return new Response("This school sells nothing.", { status: 404 });

  const event = await verified(platform, request, settings.billing.webhookSecret);
  if (!event) return new Response("That is not signed by Stripe.", { status: 400 });

  const { id, type } = event;
  if (!EVENT_TYPES.includes(type)) return new Response("That kind is not needed.");
  await db.stripeEvent.createMany({
    data: { id, type, ...subjectOf(event), receivedAt: clock.now() },
    skipDuplicates: true,
  });
  const isHandled = await handle(
    platform,
    await db.stripeEvent.findUniqueOrThrow({ where: { id } }),
  );
  return isHandled ? new Response("Thank you.") : new Response("Send it again.", { status: 500 });
}

async function verified(
  { clock }: Platform,
  request: Request,
  secret: string,
): Promise<Stripe.Event | null> {
  const { webhooks } = Stripe;
  const body = Buffer.from(await request.arrayBuffer());
  const signature = request.headers.get("stripe-signature") ?? "";
  const now = clock.now().getTime();
  try {
    return webhooks.constructEvent(body, signature, secret, undefined, undefined, now);
  } catch (error) {
    if (error instanceof Stripe.errors.StripeSignatureVerificationError) return null;
    throw error;
  }
}

async function handle(platform: Platform, event: StripeEvent): Promise<boolean> {
  if (event.handledAt) return true;
  const { db, clock, log } = platform;
  const where = { id: event.id };
  try {
    const customerId = await customerOf(platform, event);
    const payer = customerId && (await payerOfCustomer(db, customerId));
    if (payer) await syncPayer(platform, payer);
    await db.stripeEvent.update({ where, data: { handledAt: clock.now() } });
    return true;
  } catch (err) {
    log.error({ err, event: event.id }, "An event from Stripe could not be handled");
    const lastError = reasonOf(err);
    await db.stripeEvent.update({ where, data: { failures: { increment: 1 }, lastError } });
    return false;
  }
}

/** The operator wants Stripe's own words, not those that we show a buyer. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? error.cause.message : error.message;
}

export async function failedEvents({ db }: Platform, page: number): Promise<Paged<FailedEvent>> {
  const { rows, paging } = await readPage(page, (range) =>
    db.stripeEvent.findMany({
      where: { handledAt: null, failures: { gt: 0 } },
      orderBy: [{ receivedAt: "desc" }, { id: "asc" }],
      ...range,
    }),
  );
  return {
    paging,
    rows: rows.map(({ id, type, receivedAt, failures, lastError }) => ({
      id,
      type,
      receivedAt: receivedAt.toISOString(),
      failures,
      problem: lastError ?? "",
    })),
  };
}

export async function retryEvent(platform: Platform, actor: Actor, id: string): Promise<void> {
  const { db } = platform;
  const event = found(await db.stripeEvent.findUnique({ where: { id } }), "event");
  await audit(platform, db, actor, `Retried Stripe's event ${id}`);
  if (await handle(platform, event)) return;
  const { lastError } = await db.stripeEvent.findUniqueOrThrow({ where: { id } });
  throw new AppError("conflict", `It failed again: ${lastError}`);
}
