import { LONGEST_LIST } from "@/server/lists/longest-list";
import { asJson, type Transaction } from "@/server/platform/database";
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
    where: {
      OR: [{ ownerId: personId }, { class: { staff: { some: { personId, role: "teacher" } } } }],
    },
    include: { class: { select: { name: true } } },
    orderBy: { updatedAt: "desc" },
    take: LONGEST_LIST,
  });
  return rows.map((row) => {
    const plan = withoutSetHands(planSchema.parse(row.content));
    return { id: row.id, title: plan.title, className: row.class?.name ?? null, plan };
  });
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
