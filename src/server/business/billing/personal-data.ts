import { AppError } from "@/server/platform/errors";
import { one, type Merging, type PersonalData } from "@/server/platform/personal-data/declare";
import { currentSubscription, findPayer, NOT_ENDED } from "./payers";

const SUBSCRIPTION = {
  plan: true,
  interval: true,
  status: true,
  renews: true,
  startedAt: true,
  periodEnd: true,
};

const INVOICE = {
  number: true,
  status: true,
  dueCents: true,
  taxCents: true,
  refundedCents: true,
  issuedAt: true,
  paidAt: true,
};

const RENEWING_PLAN = {
  reason: "Your plan will renew. Please cancel it first, so that you aren't charged again.",
  href: "/account/billing",
  linkLabel: "Plan and billing",
};

export const billingData: PersonalData = {
  relations: {
    payer: one(
      "Payer",
      [
        "email",
        "accountEmail",
        { subscriptions: { select: SUBSCRIPTION }, invoices: { select: INVOICE } },
      ],
      {
        beforeMerge: joinPayers,
        erase: { set: { personId: null, email: null, accountEmail: null } },
      },
    ),
  },

  async obstaclesToErasure({ settings }, tx, personId) {
    // A school that has stopped selling plans has no page to cancel one on.
    if (!settings.billing) return [];
    const renewing = { payer: { personId }, renews: true, ...NOT_ENDED };
    return (await tx.subscription.count({ where: renewing })) > 0 ? [RENEWING_PLAN] : [];
  },
};

/**
 * The customer with a running plan stays, or else the kept account's. The other becomes a former
 * customer, whose invoices are still read from Stripe. The billing page can manage only one plan.
 */
async function joinPayers({ tx, from, into }: Merging): Promise<void> {
  const other = await findPayer(tx, { personId: from.id });
  const kept = other && (await findPayer(tx, { personId: into.id }));
  if (!other || !kept) return;
  const otherPlan = await currentSubscription(tx, { personId: from.id });
  if (otherPlan && (await currentSubscription(tx, { personId: into.id }))) {
    throw new AppError(
      "conflict",
      "Both accounts have a paid plan. They can be merged once one of the plans has ended.",
    );
  }

  const [stays, goes] = otherPlan ? [other, kept] : [kept, other];
  const move = { where: { payerId: goes.id }, data: { payerId: stays.id } };
  await tx.subscription.updateMany(move);
  await tx.invoice.updateMany(move);
  await tx.payer.delete({ where: { id: goes.id } });
  await tx.payer.update({
    where: { id: stays.id },
    data: { formerCustomerIds: { push: [goes.customerId, ...goes.formerCustomerIds] } },
  });
}
