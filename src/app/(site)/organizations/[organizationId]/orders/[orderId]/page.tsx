import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/route-props";
import { PlaceOrder, WithdrawOrder } from "@/client/organizations/purchase-order";
import { QuoteSheet } from "@/components/organizations/quote-sheet";
import { orderFollowUp } from "@/components/organizations/wording";
import { Notice } from "@/components/ui/notice";
import { PrintButton } from "@/components/ui/print-button";
import { api, orRefusalPage } from "@/server/api/pages";
import { siteSettings } from "@/server/api/public-pages";

export const metadata: Metadata = { title: "Quote" };

const NEWS = {
  quoted:
    "Print this for whoever signs. When you have a purchase-order number, come back and place the order.",
  expired: "This quote has expired. You can ask for a new one under Orders and invoices.",
  submitted: "Your order is waiting for approval.",
  approved: "This order is approved. Its invoice is under Orders and invoices.",
  declined: "We couldn’t approve this order.",
  withdrawn: "This order was withdrawn, and you owe nothing for it.",
} as const;

export default async function QuotePage({
  params,
}: RouteProps<"organizationId" | "orderId">): Promise<ReactNode> {
  const { organizationId, orderId } = await params;
  const quote = await orRefusalPage(api.orders.quote({ organizationId, orderId }));
  const { sendsMail } = siteSettings();
  return (
    <>
      <div className="flex flex-wrap items-center gap-3 print:hidden">
        <Notice className="flex-1 basis-80">
          {NEWS[quote.status]} {quote.declineReason}
          {quote.status === "submitted" && orderFollowUp(sendsMail)}
        </Notice>
        <PrintButton />
        {quote.status === "quoted" && <PlaceOrder {...{ organizationId, quote }} />}
        {quote.status === "submitted" && <WithdrawOrder {...{ organizationId, quote }} />}
      </div>
      <QuoteSheet {...quote} sendsMail={sendsMail} />
    </>
  );
}
