import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { DailyScreen } from "@/ui/learning/daily/daily-screen";

export const metadata: Metadata = { title: "The daily" };

export default async function DatedDailyPage({ params }: RouteProps<"date">): Promise<ReactNode> {
  return <DailyScreen date={(await params).date} />;
}
