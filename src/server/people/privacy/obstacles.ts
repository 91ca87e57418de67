import { NOT_ENDED } from "@/server/business/billing/payers";
import type { Transaction } from "@/server/platform/database";
import type { Platform } from "@/server/platform/platform";

/** Something that she must see to before her account can go, and the page where she can. */
export type Obstacle = { reason: string; href: string; linkLabel: string };

export async function obstaclesToDeleting(
  { settings }: Platform,
  tx: Transaction,
  personId: string,
): Promise<Obstacle[]> {
  const organizations = await tx.organization.findMany({
    where: { staff: { some: { personId, role: "owner" } } },
    orderBy: { name: "asc" },
  });
  const classes = await tx.class.findMany({
    where: { teacherId: personId, archivedAt: null, enrollments: { some: { status: "active" } } },
    orderBy: { name: "asc" },
  });
  const renewing = { payer: { personId }, renews: true, ...NOT_ENDED };
  // A school that has stopped selling plans has no page to cancel one on.
  const willRenew = settings.billing && (await tx.subscription.count({ where: renewing })) > 0;

  return [
    ...organizations.map(({ id, name }) => ({
      reason: `You are the only owner of ${name}. Please hand it over to someone on its staff first, or close it.`,
      href: `/organizations/${id}/settings`,
      linkLabel: `Settings of ${name}`,
    })),
    ...classes.map(({ id, name }) => ({
      reason: `${name} is still running, and has students. Please end the class first.`,
      href: `/classes/${id}`,
      linkLabel: `Open ${name}`,
    })),
    ...(willRenew ? [RENEWING_PLAN] : []),
  ];
}

const RENEWING_PLAN: Obstacle = {
  reason: "Your plan will renew. Please cancel it first, so that you aren't charged again.",
  href: "/account/billing",
  linkLabel: "Plan and billing",
};
