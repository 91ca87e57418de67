import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { ProgramConsole } from "@/ui/business/affiliates/program-console";
import { NoProgram } from "@/ui/business/affiliates/terms";

export const metadata: Metadata = { title: "Affiliates and payouts" };

export default async function OperatorAffiliatesPage({
  searchParams,
}: RouteProps<never, "applications">): Promise<ReactNode> {
  const page = optionalNumber((await searchParams).applications);
  const program = await orRefusalPage(api.affiliates.program({ page }));
  const { isOpen, minimumPayoutCents } = await api.affiliates.terms();
  return isOpen ? (
    <ProgramConsole program={program} minimumCents={minimumPayoutCents} />
  ) : (
    <NoProgram />
  );
}
