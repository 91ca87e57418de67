import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignInCards } from "@/components/classes/sign-in-cards";
import { PrintButton } from "@/components/ui/print-button";
import { Empty } from "@/components/ui/states";
import { api } from "@/server/api/pages";
import { overviewOf, type OrganizationPageProps } from "../organization-page";

export const metadata: Metadata = { title: "Sign-in cards" };

export default async function MemberCardsPage({
  params,
}: OrganizationPageProps): Promise<ReactNode> {
  const { id: organizationId, name } = await overviewOf((await params).organizationId);
  const { joinAddress, cards } = await api.seats.cards({ organizationId });
  if (cards.length === 0) {
    return <Empty title="No cards yet">Each member that you hand a seat to gets one.</Empty>;
  }
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3 print:hidden">
        <p>Cut them out, and give each member her own. A card opens her account.</p>
        <PrintButton />
      </div>
      <SignInCards cards={cards} classTitle={name} joinAddress={joinAddress} />
    </>
  );
}
