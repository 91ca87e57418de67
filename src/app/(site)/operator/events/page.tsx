import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { FailedEvents } from "@/ui/business/operator/failed-events";

export const metadata: Metadata = { title: "Failed events" };

export default async function OperatorEventsPage({
  searchParams,
}: RouteProps<never, "page">): Promise<ReactNode> {
  const page = optionalNumber((await searchParams).page);
  const events = await orRefusalPage(api.billing.failedEvents({ page }));
  return <FailedEvents {...events} />;
}
