import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { optionalNumber, type RouteProps } from "@/app/route-props";
import { api, currentProfile, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";
import { AffiliateScreen } from "@/ui/business/affiliates/affiliate-screen";
import { AccountRequired } from "@/ui/people/accounts/account-required";

export const metadata: Metadata = { title: "Your affiliate account" };

export default async function LedgerPage({
  searchParams,
}: RouteProps<never, "ledger">): Promise<ReactNode> {
  const page = optionalNumber((await searchParams).ledger);
  const profile = await currentProfile();
  if (!(await api.affiliates.terms()).isOpen) redirect("/affiliates");
  if (!profile || profile.isGuest) {
    const why = "Your code and your earnings will belong to it.";
    return <AccountRequired why={why} usualRole="teacher" next="/affiliates/ledger" />;
  }

  const ledger = await orRefusalPage(api.affiliates.ledger({ page }));
  return <AffiliateScreen ledger={ledger} sendsMail={siteSettings().sendsMail} />;
}
