import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { planMetadata, PlanPage } from "../plan-page";

type Props = RouteProps<"slug">;

export function generateStaticParams(): [] {
  return [];
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return planMetadata(`/class-plan/${(await params).slug}`);
}

export default async function OtherPlanPage({ params }: Props): Promise<ReactNode> {
  return <PlanPage path={`/class-plan/${(await params).slug}`} />;
}
