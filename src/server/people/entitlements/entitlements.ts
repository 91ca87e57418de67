import type { PaidPlan, Prisma } from "@/generated/prisma/client";
import type { Actor } from "@/server/platform/actor";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";
import { LIMITS, type Limits, type PricingPlanName } from "./plans";

/** Why a person has their pricing plan. */
export type EntitlementSource =
  "selfHosted" | "free" | "subscription" | "staff" | "license" | "class";

export type Entitlements = Limits & { plan: PricingPlanName; source: EntitlementSource };

type Grant = { plan: PricingPlanName; source: EntitlementSource; to: Prisma.PersonWhereInput };
type EntitledPerson = Pick<Actor, "id" | "isGuest">;

/**
 * The one place that says what a person may do. It reads our own rows and never asks Stripe. Limits
 * apply to making something new: what already exists stays on any plan.
 */
export async function entitlementsOf(
  { settings, clock, db }: Platform,
  person: EntitledPerson,
  tx: Transaction = db,
): Promise<Entitlements> {
  if (!settings.billing) return { ...LIMITS.selfHosted, plan: "teacher", source: "selfHosted" };

  for (const { plan, source, to } of grantsAt(clock.now())) {
    const applies = (await tx.person.count({ where: { id: person.id, ...to } })) > 0;
    if (applies) return { ...LIMITS[plan], plan, source };
  }
  const enteredCards = person.isGuest ? 0 : LIMITS.free.enteredCards;
  return { ...LIMITS.free, enteredCards, plan: "free", source: "free" };
}

/** The larger plan first. */
function grantsAt(now: Date): Grant[] {
  function paysFor(plan: PaidPlan): { payer: Prisma.PayerWhereInput } {
    return { payer: { subscriptions: { some: { plan, accessUntil: { gt: now } } } } };
  }
  const organization = paysFor("seats");
  const isStaff = { organizationRoles: { some: { organization } } };
  const holdsLicense = { seats: { some: { takenBackAt: null, organization } } };
  const paidClass = { archivedAt: null, teacher: { OR: [paysFor("teacher"), isStaff] } };

  return [
    { plan: "teacher", source: "subscription", to: paysFor("teacher") },
    { plan: "teacher", source: "staff", to: isStaff },
    { plan: "player", source: "subscription", to: paysFor("player") },
    { plan: "player", source: "license", to: holdsLicense },
    {
      plan: "player",
      source: "class",
      to: { enrollments: { some: { status: "active", class: paidClass } } },
    },
  ];
}
