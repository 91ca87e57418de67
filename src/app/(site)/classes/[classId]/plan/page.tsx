import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { PlanScreen } from "@/client/courses/plan/plan-screen";
import { api, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Course plan" };

export default async function PlanPage({ params }: RouteProps<"classId">): Promise<ReactNode> {
  const { classId } = await params;
  return <PlanScreen classId={classId} {...await orRefusalPage(api.courses.plan({ classId }))} />;
}
