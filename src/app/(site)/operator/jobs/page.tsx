import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { FailedJobs } from "@/client/operator/failed-jobs";
import { Section } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { api, orRefusalPage } from "@/server/api/pages";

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
