import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProgramConsole } from "@/client/affiliates/program-console";
import { NoProgram } from "@/components/affiliates/terms";
import { api, LONGEST_LIST, orRefusalPage } from "@/server/api/pages";

export const metadata: Metadata = { title: "Affiliates and payouts" };

export default async function OperatorAffiliatesPage(): Promise<ReactNode> {
  const program = await orRefusalPage(api.affiliates.program());
  const { isOpen, minimumPayoutCents } = await api.affiliates.terms();
  return isOpen ? (
    <ProgramConsole
      program={program}
      minimumCents={minimumPayoutCents}
      mostWaiting={LONGEST_LIST}
    />
  ) : (
    <NoProgram />
  );
}
