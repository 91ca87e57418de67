import type { AffiliateStatus, Prisma } from "@/generated/prisma/client";
import { OWN_ACCOUNT } from "@/server/people/accounts/own-account";
import type { Actor } from "@/server/platform/actor";
import { audit } from "@/server/platform/audit";
import { isUniqueViolation } from "@/server/platform/database";
import { AppError, found } from "@/server/platform/errors";
import { queueMail } from "@/server/platform/mail/mail-job";
import type { Platform } from "@/server/platform/platform";
import { sayableCode } from "./codes";

export const DECISIONS = ["approved", "declined", "closed"] as const;

type Decision = (typeof DECISIONS)[number];

const OUTCOMES: Record<Decision, { from: AffiliateStatus[]; auditVerb: string; message: string }> =
  {
    approved: {
      from: ["applied", "declined", "closed"],
      auditVerb: "Approved",
      message: "You are approved as an affiliate. Your code, your link and your earnings are here:",
    },
    declined: {
      from: ["applied"],
      auditVerb: "Declined",
      message:
        "Thank you for applying to be an affiliate. We can't take you on now, but you may apply again:",
    },
    closed: {
      from: ["approved"],
      auditVerb: "Closed",
      message:
        "Your code and link are closed to new buyers. You still earn on the plans that you brought:",
    },
  };

/** Someone who was declined may apply again. */
export async function apply(
  { db, clock }: Platform,
  actor: Actor,
  details: { audience: string; payTo: string },
): Promise<void> {
  const personId = actor.id;
  if ((await db.person.count({ where: { id: personId, ...OWN_ACCOUNT } })) === 0) {
    throw new AppError(
      "invalid",
      "An affiliate needs an account of her own, with an e-mail address. Please sign up for one.",
    );
  }
  const data = { ...details, status: "applied", appliedAt: clock.now() } as const;
  await db.affiliate.createMany({ data: { personId, ...data }, skipDuplicates: true });
  const undecided: Prisma.AffiliateWhereInput = {
    personId,
    status: { in: ["applied", "declined"] },
  };
  if ((await db.affiliate.updateMany({ where: undecided, data })).count === 0) {
    throw new AppError("conflict", "You have already been an affiliate here.");
  }
}

export async function decide(
  platform: Platform,
  operator: Actor,
  { affiliateId: id, decision }: { affiliateId: string; decision: Decision },
): Promise<void> {
  const { from, auditVerb, message } = OUTCOMES[decision];
  const { appUrl, operatorName } = platform.settings;
  await platform.db.$transaction(async (tx) => {
    const { name, email } = found(
      await tx.person.findFirst({ where: { affiliate: { id } }, include: { email: true } }),
      "affiliate",
    );
    const where = { id, status: { in: from } };
    if ((await tx.affiliate.updateMany({ where, data: { status: decision } })).count === 0) {
      throw new AppError("conflict", "That has already been decided. Please reload the page.");
    }
    await audit(platform, tx, operator, `${auditVerb} the affiliate ${name}`);
    if (!email) return;
    const text = `${message}\n\n${appUrl}/affiliates/ledger\n\n${operatorName}`;
    await queueMail(platform, { to: email.address, subject: "Your affiliate account", text }, tx);
  });
}

export async function chooseCode({ db }: Platform, actor: Actor, typed: string): Promise<void> {
  const code = sayableCode(typed);
  const { count } = await db.affiliate
    .updateMany({ where: { personId: actor.id, status: "approved", code: null }, data: { code } })
    .catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      throw new AppError("conflict", `Someone else has ${code}. Please try another.`, {
        field: "code",
      });
    });
  if (count === 0) {
    throw new AppError("conflict", "A code is chosen once, after you have been approved.");
  }
}

export async function setPayTo({ db }: Platform, actor: Actor, payTo: string): Promise<void> {
  const { count } = await db.affiliate.updateMany({
    where: { personId: actor.id },
    data: { payTo },
  });
  if (count === 0) throw new AppError("conflict", "Please apply to be an affiliate first.");
}
