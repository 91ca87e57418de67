import type { Metadata } from "next";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { Pager } from "@/ui/kit/pager";
import { PrintButton } from "@/ui/kit/print-button";
import { Empty } from "@/ui/kit/states";
import { SignInCards } from "@/ui/teaching/classes/sign-in-cards";
import { overviewOf } from "../organization-page";

export const metadata: Metadata = { title: "Sign-in cards" };

export default async function MemberCardsPage({
  params,
  searchParams,
}: RouteProps<"organizationId", "page">): Promise<ReactNode> {
  const { id: organizationId, name } = await overviewOf((await params).organizationId);
  const page = optionalNumber((await searchParams).page);
  const { joinAddress, cards, paging } = await orRefusalPage(
    api.licenses.cards({ organizationId, page }),
  );
  if (cards.length === 0) {
    return <Empty title="No cards yet">Each member that you hand a seat to gets one.</Empty>;
  }
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3 print:hidden">
        <p>Cut them out, and give each member her own. A card opens her account.</p>
        <Pager paging={paging} order="other" noun="cards" />
        <PrintButton />
      </div>
      <SignInCards cards={cards} classTitle={name} joinAddress={joinAddress} />
    </>
  );
}
