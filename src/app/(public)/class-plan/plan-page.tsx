import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { pageMetadata, publicApi } from "@/server/api/public-pages";
import type { Outputs } from "@/server/api/root";
import { PublicPlan } from "@/ui/teaching/courses/public-plan";

type PlacedPlan = Outputs["courses"]["shipped"][number] & { path: string };

/** The first plan is at /class-plan itself, and the others under it. */
async function placedPlans(): Promise<PlacedPlan[]> {
  return (await publicApi.courses.shipped()).map((plan, place) => ({
    ...plan,
    path: place === 0 ? "/class-plan" : `/class-plan/${plan.slug}`,
  }));
}

function planAt(plans: PlacedPlan[], path: string): PlacedPlan {
  return plans.find((plan) => plan.path === path) ?? notFound();
}

export async function planMetadata(path: string): Promise<Metadata> {
  const { title, about } = planAt(await placedPlans(), path);
  return pageMetadata({ title: `${title}: a Mah Jongg class plan`, description: about, path });
}

export async function PlanPage({ path }: { path: string }): Promise<ReactNode> {
  const plans = await placedPlans();
  const tabs = plans.map((plan) => ({ href: plan.path, label: plan.title }));
  return <PublicPlan plan={planAt(plans, path)} tabs={tabs} path={path} />;
}
