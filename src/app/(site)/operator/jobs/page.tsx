import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { FailedJobs } from "@/ui/business/operator/failed-jobs";
import { Section } from "@/ui/kit/page";
import { Pager } from "@/ui/kit/pager";

export const metadata: Metadata = { title: "Failed jobs" };

export default async function JobsPage({
  searchParams,
}: RouteProps<never, "page">): Promise<ReactNode> {
  const page = optionalNumber((await searchParams).page);
  const { rows, paging } = await orRefusalPage(api.operator.failedJobs({ page }));
  return (
    <Section title="Failed jobs">
      <FailedJobs jobs={rows} />
      <Pager paging={paging} />
    </Section>
  );
}
