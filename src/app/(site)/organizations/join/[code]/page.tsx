import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { signedInName } from "@/app/visitor";
import { ClaimLicense } from "@/ui/business/organizations/members/joining";

export const metadata: Metadata = { title: "Take a seat" };

export default async function ClaimSeatPage({ params }: RouteProps<"code">): Promise<ReactNode> {
  const { code } = await params;
  return <ClaimLicense code={code} signedInAs={await signedInName()} />;
}
