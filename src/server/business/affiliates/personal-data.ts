import { AppError } from "@/server/platform/errors";
import {
  many,
  one,
  type Erasing,
  type Merging,
  type PersonalData,
} from "@/server/platform/personal-data/declare";

const COMMISSION = {
  plan: true,
  basis: true,
  reason: true,
  cents: true,
  occurredAt: true,
  payableAt: true,
};

const PAYOUT = { month: true, cents: true, payTo: true };

export const affiliatesData: PersonalData = {
  relations: {
    linkVisits: many("LinkVisit", ["visitedAt", { affiliate: { select: { code: true } } }], {
      order: ["visitedAt", "id"],
      beforeMerge: discountKnownPeople,
      erase: { set: { personId: null } },
    }),
    affiliate: one(
      "Affiliate",
      [
        "status",
        "audience",
        "payTo",
        "code",
        "appliedAt",
        { commissions: { select: COMMISSION }, payouts: { select: PAYOUT } },
      ],
      { beforeMerge: keepTheOneWithACode, erase: closeAffiliate },
    ),
  },
};

/** The visits still count for whoever gave the link, but an older account is no sign-up. */
async function discountKnownPeople({ tx, from, into }: Merging): Promise<void> {
  if (into.createdAt < from.createdAt)
    await tx.linkVisit.updateMany({ where: { personId: from.id }, data: { isNewcomer: false } });
}

/** One with no code has no visits or earnings. A code is on paper, and a ledger can't be rewritten. */
async function keepTheOneWithACode({ tx, from, into }: Merging): Promise<void> {
  const other = await tx.affiliate.findUnique({ where: { personId: from.id } });
  if (!other?.code) return;
  await tx.affiliate.deleteMany({ where: { personId: into.id, code: null } });
  if (await tx.affiliate.count({ where: { personId: into.id } })) {
    throw new AppError(
      "conflict",
      "Both accounts have an affiliate code, and one person can have only one.",
    );
  }
}

/** Once something has been earned, the school needs to know where to pay it. */
async function closeAffiliate({ tx, ids }: Erasing): Promise<void> {
  await tx.affiliate.updateMany({
    where: { personId: ids, commissions: { none: {} } },
    data: { payTo: "" },
  });
  await tx.affiliate.updateMany({
    where: { personId: ids },
    data: { personId: null, status: "closed", audience: "" },
  });
}
