import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { api, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";
import { QuoteScreen } from "@/ui/business/organizations/orders/quote-screen";

export const metadata: Metadata = { title: "Quote" };

export default async function QuotePage({
  params,
}: RouteProps<"organizationId" | "orderId">): Promise<ReactNode> {
  const { organizationId, orderId } = await params;
  const quote = await orRefusalPage(api.orders.quote({ organizationId, orderId }));
  const { sendsMail } = siteSettings();
  return <QuoteScreen organizationId={organizationId} quote={quote} sendsMail={sendsMail} />;
}
