import type { CoursePlan, Prisma } from "@/generated/prisma/client";
import { asJson, type Transaction } from "@/server/platform/database";
import { found } from "@/server/platform/errors";
import { planSchema, type Plan } from "./inputs";
import { withoutSetHands } from "./plan-set-hands";

export type OwnPlan = {
  id: string;
  title: string;
  /** Null for one that she keeps to start classes from. */
  className: string | null;
  meetings: number;
};

/** The plans of the classes that she teaches, and the copies that she keeps. The newest first. */
export async function ownPlans(tx: Transaction, personId: string): Promise<OwnPlan[]> {
  const rows = await tx.coursePlan.findMany({ where: plansOf(personId), select: { id: true } });
  // A plan can run to megabytes, and a teacher can have hundreds.
  return tx.$queryRaw<OwnPlan[]>`
    SELECT plan.id, content->>'title' AS title, class.name AS "className",
      jsonb_array_length(content->'meetings') AS meetings
    FROM "CoursePlan" plan LEFT JOIN "Class" class ON class.id = "classId"
    WHERE plan.id = ANY(${rows.map(({ id }) => id)}::text[]) ORDER BY plan."updatedAt" DESC`;
}

/** Without its set hands, so that it can be given to anyone. */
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
