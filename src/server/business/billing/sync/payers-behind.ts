// Stripe allows only so many reads a month, so the reconcile asks its events who has changed.
import { after, DAY, HOUR } from "@/server/platform/clock";
import type { Platform } from "@/server/platform/platform";
import { askStripe, fromSeconds, toSeconds } from "../stripe";
import { customerOf, EVENT_TYPES, subjectOf } from "./events";

/** Stripe lists 30 days of events. */
const EVENTS_REACH_BACK = 29 * DAY;
/** For a clock that differs from Stripe's, and an event that is listed late. */
const OVERLAP = HOUR;

/**
 * The ids of the payers whose rows may be out of date. Everyone else is marked as reconciled. The mark
 * is on each payer's row, so it goes back with a restored backup, and stays put if a reading fails.
 */
export async function payersBehind(platform: Platform): Promise<string[]> {
  const { db, clock } = platform;
  const now = clock.now();
  const withinReach = { reconciledAt: { gte: after(now, -EVENTS_REACH_BACK), lte: now } };
  const { _min: oldest } = await db.payer.aggregate({
    where: withinReach,
    _min: { reconciledAt: true },
  });
  const changedAt = oldest.reconciledAt
    ? await latestChanges(platform, after(oldest.reconciledAt, -OVERLAP))
    : new Map<string, Date>();
  const unhandled = await db.stripeEvent.findMany({ where: { handledAt: null } });
  for (const { customerId } of unhandled) if (customerId) changedAt.set(customerId, now);

  const customerIds = [...changedAt.keys()];
  const named = await db.payer.findMany({
    where: {
      ...withinReach,
      OR: [{ customerId: { in: customerIds } }, { formerCustomerIds: { hasSome: customerIds } }],
    },
  });
  const changed = named
    .filter(({ customerId, formerCustomerIds, reconciledAt }) => {
      const since = after(reconciledAt ?? now, -OVERLAP);
      return [customerId, ...formerCustomerIds].some((id) => (changedAt.get(id) ?? 0) >= since);
    })
    .map(({ id }) => id);

  const outOfReach = await db.payer.findMany({
    where: { OR: [{ reconciledAt: null }, { NOT: withinReach }] },
    select: { id: true },
  });
  await db.payer.updateMany({
    where: { ...withinReach, id: { notIn: changed } },
    data: { reconciledAt: now },
  });
  return [...changed, ...outOfReach.map(({ id }) => id)];
}

/** When each customer last had an event. */
function latestChanges(platform: Platform, since: Date): Promise<Map<string, Date>> {
  return askStripe(platform, async (stripe) => {
    const changedAt = new Map<string, Date>();
    const created = { gte: toSeconds(since) };
    // Newest first.
    for await (const event of stripe.events.list({ created, types: EVENT_TYPES, limit: 100 })) {
      const customerId = await customerOf(platform, subjectOf(event));
      if (customerId && !changedAt.has(customerId)) {
        changedAt.set(customerId, fromSeconds(event.created));
      }
    }
    return changedAt;
  });
}
