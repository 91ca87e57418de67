import type { CoursePlan, Prisma } from "@/generated/prisma/client";
import { asJson, type Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import { planSchema, withoutSetHands, type Plan } from "./plan-format";

export type OwnPlan = {
  id: string;
  title: string;
  /** Null for one that she keeps to start classes from. */
  className: string | null;
  /** Without its set hands, so that it can be given to anyone. */
  plan: Plan;
};

/** The plans of the classes that she teaches, and the copies that she keeps. The newest first. */
export async function ownPlans(tx: Transaction, personId: string): Promise<OwnPlan[]> {
  const rows = await tx.coursePlan.findMany({
    where: plansOf(personId),
    include: { class: { select: { name: true } } },
    orderBy: { updatedAt: "desc" },
  });
  return rows.map((row) => {
    const plan = planIn(row);
    return { id: row.id, title: plan.title, className: row.class?.name ?? null, plan };
  });
}

export async function ownPlan(tx: Transaction, personId: string, id: string): Promise<Plan> {
  const row = await tx.coursePlan.findFirst({ where: { id, ...plansOf(personId) } });
  return planIn(found(row, "plan"));
}

/** Gives her a copy to keep, which every class of hers then offers as a start. */
export function copyPlanFor(
  tx: Transaction,
  personId: string,
  plan: Plan,
  now: Date,
): Promise<{ id: string }> {
  return tx.coursePlan.create({
    data: { ownerId: personId, content: asJson(withoutSetHands(plan)), updatedAt: now },
    select: { id: true },
  });
}

function plansOf(personId: string): Prisma.CoursePlanWhereInput {
  return {
    OR: [{ ownerId: personId }, { class: { staff: { some: { personId, role: "teacher" } } } }],
  };
}

export function planIn({ content }: Pick<CoursePlan, "content">): Plan {
  return withoutSetHands(planSchema.parse(content));
}
